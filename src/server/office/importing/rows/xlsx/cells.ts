/** A workbook escapes what XML cannot hold as `_x000D_`. */
export function unescapeText(text: string): string {
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** What a number's format says of its meaning: that it is a date, or a code padded to so many digits. */
export interface NumberFormat {
  isDate: boolean;
  digits: number;
}

const BUILT_IN_DATES = [14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47];

export function numberFormat(id: number, code = ""): NumberFormat {
  const bare = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  return {
    isDate: code ? /[dmyh]/i.test(bare) : BUILT_IN_DATES.includes(id),
    digits: /^0+$/.test(bare) ? bare.length : 0,
  };
}

const DAY_SECONDS = 86_400;
/** Days from each date system's start to 1970. */
export const EPOCHS = { 1900: 25_569, 1904: 24_107 };
/** A spreadsheet keeps no more digits than these. */
const PRECISION = 15;

/** A numeric cell as the CSV readers expect it. A number has a decimal point and no thousands mark. */
export function numberAsText(stored: string, format: NumberFormat | undefined, epoch: number): string {
  const number = Number(stored);
  if (stored === "" || !Number.isFinite(number)) return stored;
  if (format?.isDate) {
    const date = new Date(Math.round((number - epoch) * DAY_SECONDS) * 1000);
    if (!Number.isNaN(date.getTime())) return withoutMidnight(date.toISOString());
  }
  // A longer code has lost digits, and this is the shape in which that is refused.
  if (number >= 10 ** PRECISION) return number.toExponential();
  const text = String(Number(number.toPrecision(PRECISION)));
  return /^\d+$/.test(text) ? text.padStart(format?.digits ?? 0, "0") : text;
}

/** A spreadsheet's times have no zone, and its days are midnights. */
export function withoutMidnight(iso: string): string {
  return iso.replace(/(\.0+)?Z?$/, "").replace("T00:00:00", "");
}

/** "C7" is place 2. */
export function placeOf(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? "";
  return [...letters].reduce((place, letter) => place * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
