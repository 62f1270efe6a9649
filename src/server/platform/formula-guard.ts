/**
 * A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
 * Apostrophes already there get one more, so that the guard can be undone.
 */
const SIGN = String.raw`[=+\-@＝＋－＠]`;

/** Where a cell starts, also for a spreadsheet set up for Spanish, which splits at semicolons. */
const START = "(^|;)";
const AT_START = String.raw`'*(?:[\t\r]|[\s"]*${SIGN})`;

/** A spreadsheet that expects another separator misses the quotes, and may start a cell or a row after these. */
const BREAK = String.raw`([,\t\r\n])`;
const AFTER_BREAK = String.raw`'*(?:[^\S\t\r\n]|")*${SIGN}`;

const UNGUARDED_START = new RegExp(`${START}(?=${AT_START})`, "g");
const GUARDED_START = new RegExp(`${START}'(?=${AT_START})`, "g");
const UNGUARDED_BREAK = new RegExp(`${BREAK}(?=${AFTER_BREAK})`, "g");
const GUARDED_BREAK = new RegExp(`${BREAK}'(?=${AFTER_BREAK})`, "g");

export function guardFormulas(cell: string): string {
  return cell.replace(UNGUARDED_START, "$1'").replace(UNGUARDED_BREAK, "$1'");
}

/** Nothing splits a workbook's cell, so a list of dashes stays as typed. Only an apostrophe there is doubled. */
export function guardWorkbookCell(cell: string): string {
  return cell.replace(UNGUARDED_START, "$1'").replace(GUARDED_BREAK, "$&'");
}

export function unguardFormulas(cell: string): string {
  return cell.replace(GUARDED_BREAK, "$1").replace(GUARDED_START, "$1");
}
