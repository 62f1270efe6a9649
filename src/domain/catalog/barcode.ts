/** A product's barcode: what a scanner reads on its label. */

/** Labels print a code in groups, and people copy the spaces. */
export function tidyBarcode(typed: string): string {
  return typed.replace(/\s+/g, "");
}

/** A spreadsheet shows a long number as 7.5E+12, and the digits are lost. */
export function isRoundedNumber(code: string): boolean {
  return /^\d(?:[.,]\d+e\+?|e\+)\d+$/i.test(code);
}

export function isBarcode(code: string): boolean {
  return /^[!-~]+$/.test(code) && !isRoundedNumber(code);
}

const LONGEST_GTIN = 14;
const GTIN = /^\d{11,14}$/;

/**
 * Equal for two spellings of one code. Scanners give a UPC-A with or without the zero that makes it an EAN-13, and
 * a spreadsheet drops its own first zero. `BARCODE_KEY` is the same rule in SQL.
 */
export function barcodeKey(code: string): string {
  return GTIN.test(code) ? code.padStart(LONGEST_GTIN, "0") : code.toLowerCase();
}

/** The code, and each other way to write it with more or fewer leading zeros. */
export function spellingsOf(code: string): string[] {
  const key = barcodeKey(code);
  const others = [0, 1, 2, 3].map((zeros) => key.slice(zeros)).filter((other) => barcodeKey(other) === key);
  return [...new Set([code, ...others])];
}
