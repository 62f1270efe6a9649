import { stringify } from "csv-stringify/sync";
import { guardFormulas } from "./formula-guard.ts";

/** Without it, Excel takes UTF-8 for Windows-1252. */
export const BYTE_ORDER_MARK = "\ufeff";

/** Safe to open in a spreadsheet, whichever separator it expects. */
export function toCsv(rows: unknown[][]): string {
  return stringify(rows, { quoted_match: /[;\t\r]/, cast: { string: guardFormulas } });
}
