import { convert } from "#domain/money/money.ts";
import { MAX_PRICE } from "#domain/store/limits.ts";
import { BadValue } from "../common/draft.ts";
import { cellMessages } from "../common/messages.ts";
import { currencyAlone } from "./currency.ts";

export type DecimalMark = "," | ".";

export interface NumberStyle {
  currency: { code: string; symbol: string };
  /** The mark that the merchant says the file uses. */
  decimalMark?: DecimalMark;
  /** The mark that the file's unmistakable prices agree on. */
  seenMark?: DecimalMark;
  /** Some of those prices have more than two decimals. */
  hasLongDecimals?: boolean;
  /** All of them are padded to three, as in "0.900". */
  isPadded?: boolean;
  /** A shop's program wrote the file, and those never separate thousands. */
  isShopExport?: boolean;
}

export interface Figure {
  whole: string;
  fraction: string;
}

const MARKS: DecimalMark[] = [".", ","];
const FIGURES = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d*))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?$/,
};
const MAX_NUMBER_LENGTH = 50;
const CENTS = 100;
/** What a spreadsheet's arithmetic leaves after the last digit, as in 1.9899999999999998. */
const NOISE = /^(0*$|0{6}|9{6})/;

interface Written {
  digits: string;
  exponent: number | undefined;
  units: string[];
}

/** "$ 1.250,50" is the digits "1.250,50" and the unit "$". */
function takeApart(cell: string): Written | null {
  if (cell.length > MAX_NUMBER_LENGTH) return null;
  const parts = /^\+?(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?[.,]?)(?:E([-+]?\d{1,3}))?(\D*)$/i.exec(
    cell.replace(/\s+/g, " "),
  );
  if (!parts) return null;
  const [, before = "", digits = "", exponent, after = ""] = parts;
  const units = [before.trim(), after.trim()].filter(Boolean);
  return { digits, exponent: exponent ? Number(exponent) : undefined, units };
}

function readWith({ digits, exponent }: Written, mark: DecimalMark): Figure | null {
  const [, whole, fraction = ""] = FIGURES[mark].exec(digits) ?? [];
  if (whole === undefined) return null;
  if (exponent === undefined) return { whole: whole.replace(/\D/g, ""), fraction };
  // Before an exponent, no mark separates thousands.
  if (/\D/.test(whole)) return null;
  const point = whole.length + exponent;
  const all = "0".repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, "0");
  return { whole: all.slice(0, Math.max(0, point)), fraction: all.slice(Math.max(0, point)) };
}

/** How a file writes numbers, if some of these prices can be read in only one way and those agree. */
export function styleOf(prices: string[]): Pick<NumberStyle, "seenMark" | "hasLongDecimals" | "isPadded"> {
  const seen = new Set<DecimalMark>();
  const fractions: string[] = [];
  for (const price of prices) {
    const written = takeApart(price);
    const [mark, other] = written ? MARKS.filter((candidate) => readWith(written, candidate)) : [];
    if (!written || !mark || other) continue;
    seen.add(mark);
    if (written.exponent === undefined) fractions.push(written.digits.split(mark)[1] ?? "");
  }
  if (seen.size !== 1) return {};
  return {
    seenMark: [...seen][0],
    hasLongDecimals: fractions.some((fraction) => !NOISE.test(fraction.slice(2))),
    isPadded:
      fractions.length > 0 &&
      fractions.every(({ length }) => length === 3) &&
      fractions.some((fraction) => fraction.endsWith("0")),
  };
}

/** `mayHaveThreeDecimals` settles "1.250" in a file whose decimal mark is that one. */
export function readFigure(
  cell: string,
  style: NumberStyle,
  mayHaveThreeDecimals = false,
): Figure & { units: string[] } {
  const written = takeApart(cell);
  if (!written) throw new BadValue(cellMessages.notANumber);
  const { digits, exponent, units } = written;
  if (units.some((unit) => /[-−–(]/.test(unit))) throw new BadValue(cellMessages.negative);

  const stated = exponent === undefined ? style.decimalMark : undefined;
  const [figure, other] = (stated ? [stated] : MARKS).flatMap((mark) => readWith(written, mark) ?? []);
  if (!figure) throw new BadValue(stated ? cellMessages.otherDecimalMark(stated) : cellMessages.notANumber);
  if (!other || other.whole === figure.whole) return { ...figure, units };
  // Among prices like 12,50, "1.250" is thousands. Among prices like 12.50 a person may still mean it so.
  const { seenMark } = style;
  if (!seenMark || (digits.includes(seenMark) && !mayHaveThreeDecimals))
    throw new BadValue(cellMessages.ambiguousNumber);
  return { ...(readWith(written, seenMark) ?? figure), units };
}

function namesCurrency(unit: string, { code, symbol }: NumberStyle["currency"]): boolean {
  // "C/U" is "each".
  const rest = unit
    .toUpperCase()
    .replace("C/U", "")
    .replace(code, "")
    .replace(symbol.toUpperCase(), "")
    .replace("$", "")
    .trim();
  return rest === "" || (rest === "US" && code === "USD") || currencyAlone(rest) === code;
}

export interface Price {
  /** In minor units. */
  amount: number;
  /** The cell had a fraction of a cent. */
  isRounded: boolean;
}

export function readPrice(cell: string, style: NumberStyle): Price {
  // Unless it pads them all, a program writes 1.25 and not 1.250: a person typed that one.
  const isComputed = (style.hasLongDecimals || style.isShopExport) && !/0\D*$/.test(cell);
  const { whole, fraction, units } = readFigure(cell, style, style.isPadded || isComputed);
  if (!units.every((unit) => namesCurrency(unit, style.currency))) {
    throw new BadValue(cellMessages.otherCurrency(style.currency.code));
  }
  const amount = convert(CENTS, `0${whole}.${fraction}`);
  if (amount > MAX_PRICE) throw new BadValue(cellMessages.priceTooHigh);
  return { amount, isRounded: !NOISE.test(fraction.slice(2)) };
}

/** "−2" becomes "-2", and so do an accountant's "2-" and "(2)". */
export function withPlainMinus(cell: string): string {
  return cell.replace(/^(?:−(\d.*)|(\d.*)-|\((\d.*)\))$/, "-$1$2$3");
}
