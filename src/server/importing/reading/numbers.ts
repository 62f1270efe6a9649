import { MAX_PRICE, MAX_STOCK } from "#domain/limits.ts";
import { BadValue } from "../draft.ts";
import { cellMessages } from "../messages.ts";

export type DecimalMark = "," | ".";

export interface NumberStyle {
  currency: { code: string; symbol: string };
  /** The mark that the merchant says the file uses. */
  decimalMark?: DecimalMark;
  /** The mark that the file's unmistakable prices agree on. */
  seenMark?: DecimalMark;
}

interface Figure {
  whole: string;
  fraction: string;
}

const MARKS: DecimalMark[] = [".", ","];
const FIGURES = {
  ".": /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d*))?$/,
  ",": /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?$/,
};
const MAX_NUMBER_LENGTH = 50;

function readWith(digits: string, mark: DecimalMark): Figure | null {
  const [, whole, fraction = ""] = FIGURES[mark].exec(digits) ?? [];
  return whole === undefined ? null : { whole: whole.replace(/\D/g, ""), fraction };
}

/** "$ 1.250,50" is the digits "1.250,50" and the unit "$". */
function takeApart(cell: string): { digits: string; units: string[] } | null {
  if (cell.length > MAX_NUMBER_LENGTH) return null;
  const parts = /^\+?(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?[.,]?)(\D*)$/.exec(cell.replace(/\s+/g, " "));
  if (!parts) return null;
  const [, before = "", digits = "", after = ""] = parts;
  return { digits, units: [before.trim(), after.trim()].filter(Boolean) };
}

/** The decimal mark of these cells, if some can be read in only one way and those agree. */
export function decimalMarkOf(cells: string[]): DecimalMark | undefined {
  const seen = new Set<DecimalMark | undefined>();
  for (const cell of cells) {
    const digits = takeApart(cell)?.digits ?? "";
    const possible = MARKS.filter((mark) => readWith(digits, mark));
    if (possible.length === 1) seen.add(possible[0]);
  }
  return seen.size === 1 ? [...seen][0] : undefined;
}

/** A spreadsheet's 2.35E+02 is 235. The padding leaves no doubt that the mark is a decimal one. */
function withoutExponent(cell: string): string {
  const [, unit, mark = "", fraction = "", exponent] = /^(\d)([.,])?(\d*)E\+?(\d\d?)$/i.exec(cell) ?? [];
  if (!unit || (fraction && !mark)) return cell;
  const places = Number(exponent);
  const digits = fraction.padEnd(places + 4, "0");
  return `${unit}${digits.slice(0, places)}${mark && mark + digits.slice(places)}`;
}

function readFigure(cell: string, style: NumberStyle): Figure & { units: string[] } {
  const parts = takeApart(withoutExponent(cell));
  if (!parts) throw new BadValue(cellMessages.notANumber);
  const { digits, units } = parts;
  if (units.some((unit) => /[-−–(]/.test(unit))) throw new BadValue(cellMessages.negative);

  const [figure, other] = (style.decimalMark ? [style.decimalMark] : MARKS).flatMap(
    (mark) => readWith(digits, mark) ?? [],
  );
  if (!figure) {
    throw new BadValue(
      style.decimalMark ? cellMessages.otherDecimalMark(style.decimalMark) : cellMessages.notANumber,
    );
  }
  if (!other || other.whole === figure.whole) return { ...figure, units };
  // Among prices like 12,50, "1.250" is thousands. Among prices like 12.50 it may still be meant so.
  if (!style.seenMark || digits.includes(style.seenMark)) throw new BadValue(cellMessages.ambiguousNumber);
  return { whole: digits.replace(/\D/g, ""), fraction: "", units };
}

function namesCurrency(unit: string, { code, symbol }: NumberStyle["currency"]): boolean {
  const rest = unit.toUpperCase().replace(code, "").replace(symbol.toUpperCase(), "").replace("$", "").trim();
  return rest === "" || (rest === "US" && code === "USD");
}

/** In minor units. */
export function readPrice(cell: string, style: NumberStyle): number {
  const { whole, fraction, units } = readFigure(cell, style);
  if (!units.every((unit) => namesCurrency(unit, style.currency))) {
    throw new BadValue(cellMessages.otherCurrency(style.currency.code));
  }
  // A spreadsheet's arithmetic leaves 1.99 as 1.9899999999999998 or 1.9900000000000002.
  const beyondCents = fraction.slice(2);
  const isJustUnder = /^9{6}/.test(beyondCents);
  if (!isJustUnder && !/^(0*$|0{6})/.test(beyondCents)) throw new BadValue(cellMessages.tooManyDecimals);
  const price = Number(whole + fraction.padEnd(2, "0").slice(0, 2)) + Number(isJustUnder);
  if (price > MAX_PRICE) throw new BadValue(cellMessages.priceTooHigh);
  return price;
}

/** Another shop's backorders take its count below zero. */
export function readStockOrOwed(cell: string, style: NumberStyle): number {
  return /^[-−]\d+([.,]0+)?$/.test(cell) ? 0 : readStock(cell, style);
}

export function readStock(cell: string, style: NumberStyle): number {
  const { whole, fraction, units } = readFigure(cell, style);
  if (units.length > 0 || /[^0]/.test(fraction)) throw new BadValue(cellMessages.notWhole);
  if (Number(whole) > MAX_STOCK) throw new BadValue(cellMessages.stockTooHigh);
  return Number(whole);
}
