import { isBarcode, isRoundedNumber, tidyBarcode } from "#domain/catalog/barcode.ts";
import { MAX_BARCODE_LENGTH } from "#domain/catalog/product-limits.ts";
import { BadValue } from "../common/draft.ts";
import { cellMessages } from "../common/messages.ts";
import { meansNoCode } from "./values.ts";

/** What 7.50123E+12 becomes once a spreadsheet has saved it and shows it in full again. */
const PADDED = /^[1-9]\d{5,7}0{6}$/;

/** Undefined for a cell that names none. */
export function readBarcode(cell: string): string | undefined {
  // ="007" and '007 keep a spreadsheet from dropping the zeros, and some programs write a number as 7.0.
  const code = tidyBarcode(cell)
    .replace(/^="(\w+)"$|^'(\d+)$/, "$1$2")
    .replace(/^(\d+)[.,]0{1,2}$/, "$1");
  if (/^(0*|false|falso|no)$/i.test(code) || meansNoCode(code)) return undefined;
  if (isRoundedNumber(code) || PADDED.test(code)) throw new BadValue(cellMessages.roundedCode);
  // A comma is between two codes, or groups a number's thousands.
  const isOneCode = /\d/.test(code) && !/[,;|#]|^\d+(\.\d{3})+$/.test(code);
  if (!isOneCode || !isBarcode(code) || code.length > MAX_BARCODE_LENGTH)
    throw new BadValue(cellMessages.notBarcode);
  return code;
}
