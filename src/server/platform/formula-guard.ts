/**
 * A spreadsheet runs a cell that starts with one of these signs. One set up for Spanish also starts
 * a cell after each semicolon. Apostrophes already there get one more, so that the guard can be undone.
 */
const FORMULA = String.raw`'*(?:[\t\r]|[\s"]*[=+\-@＝＋－＠])`;
const UNGUARDED = new RegExp(`(^|;)(?=${FORMULA})`, "g");
const GUARDED = new RegExp(`(^|;)'(?=${FORMULA})`, "g");

export function guardFormulas(cell: string): string {
  return cell.replace(UNGUARDED, "$1'");
}

export function unguardFormulas(cell: string): string {
  return cell.replace(GUARDED, "$1");
}
