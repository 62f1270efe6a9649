import {
  MAX_DESCRIPTION_LENGTH,
  MAX_PRODUCT_PICTURES,
  MAX_SKU_LENGTH,
  MAX_TITLE_LENGTH,
} from "#domain/catalog/product-limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { fold, hasControlCharacters } from "#domain/text/text.ts";
import { BadValue } from "../common/draft.ts";
import { cellMessages } from "../common/messages.ts";
import { withPlainMinus } from "./numbers.ts";

export function tidyText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r+\n?/g, "\n")
    .trim();
}

export function tidyLine(text: string): string {
  return tidyText(text).replaceAll("\u200b", "").replace(/\s+/g, " ").trim();
}

function within(max: number, text: string): string {
  if (text.length > max) throw new BadValue(cellMessages.tooLong(max));
  return text;
}

/** What no name is meant to have, and must not reach the shelves: "PiÃ±a", "Jam¢n", "Jam—n". */
const GARBLED_ACCENT = /Ã[¡©\u00ad³º±]|\ufffd|[A-Za-z][‡‚¢£¤]|[a-z](Ž|¡[a-z]|œ[cn]|[–—](n|[ao]s?)\b)/;

export function faultInText(text: string): Localized | undefined {
  if (hasControlCharacters(text)) return cellMessages.controlCharacters;
  return GARBLED_ACCENT.test(text) ? cellMessages.garbledAccents : undefined;
}

export function readTitle(cell: string): string {
  if (GARBLED_ACCENT.test(cell)) throw new BadValue(cellMessages.garbledAccents);
  return within(MAX_TITLE_LENGTH, tidyLine(cell));
}

export function readDescription(cell: string): string {
  return within(MAX_DESCRIPTION_LENGTH, cell);
}

export function readSku(cell: string): string {
  if (/^\d([.,]\d+)?E\+\d\d$/i.test(cell)) throw new BadValue(cellMessages.roundedCode);
  // ="007" is how a file keeps a spreadsheet from dropping the zeros.
  return within(MAX_SKU_LENGTH, tidyLine(cell.replace(/^="(\w+)"$/, "$1")));
}

export function meansNoCode(cell: string): boolean {
  return /^(-+|s\/[cn]|n\/a)$/i.test(cell);
}

const YES = ["1", "si", "s", "yes", "y", "true", "verdadero", "x"];
const NO = ["0", "no", "n", "false", "falso"];

export function readYesOrNo(cell: string): boolean {
  const word = withPlainMinus(cell).startsWith("-") ? cell : fold(cell.replace(/[.,]0+$/, ""));
  if (!YES.includes(word) && !NO.includes(word)) throw new BadValue(cellMessages.notYesOrNo);
  return YES.includes(word);
}

/** An address can hold commas, so one separates only before a space or another address. */
export function readAddresses(cell: string): string[] {
  const addresses = tidyLine(cell.replaceAll("\n", ", "))
    .split(/[,;|](?: |$)|[,;| ](?=https?:\/\/|\/media\/)/i)
    .map((address) => address.trim())
    .filter(Boolean);
  if (addresses.length > MAX_PRODUCT_PICTURES) throw new BadValue(cellMessages.tooManyPictures);
  return addresses;
}
