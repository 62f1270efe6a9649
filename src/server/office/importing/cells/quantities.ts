import { ONE, type Quantity, type Unit } from "#domain/catalog/quantity.ts";
import { MAX_QUANTITY, MAX_STOCK } from "#domain/store/limits.ts";
import { BadValue } from "../common/draft.ts";
import { cellMessages, goodsMessages } from "../common/messages.ts";
import { type DecimalMark, type NumberStyle, readFigure, withPlainMinus } from "./numbers.ts";
import { unitIn } from "./units.ts";

/** A quantity, and the unit that was written after it. */
export interface Measure {
  quantity: Quantity;
  unit?: Unit;
}

/** In thousandths: more than a spreadsheet's arithmetic leaves after the last digit. */
const NOISE = 0.002;
/** Thousands are mostly round, and no program pads a weight unless it pads them all. */
const UNROUND_THOUSANDTHS = /([.,])\d\d[1-9]\D*$/;
const FRACTIONS: Record<string, string> = { "½": "1/2", "¼": "1/4", "¾": "3/4" };

function readMeasure(
  cell: string,
  style: NumberStyle,
  mayBeDecimal: boolean,
): Measure & { isExact: boolean } {
  const { whole, fraction, units } = readFigure(cell, style, mayBeDecimal);
  const [word, other] = units;
  const unit = word && !other ? unitIn(word) : undefined;
  if (word && !unit) throw new BadValue(cellMessages.notANumber);
  const thousandths = Number(`0${whole}.${fraction}`) * ONE;
  const quantity = Math.round(thousandths);
  return { quantity, unit, isExact: !(Math.abs(thousandths - quantity) > NOISE) };
}

interface StockRules {
  /** Settles "12.375" in a file whose decimal mark is that one. */
  isWeighed?: boolean;
  /** More than three decimals are rounded rather than refused. */
  isLoose?: boolean;
}

export function readStock(
  cell: string,
  style: NumberStyle,
  { isWeighed, isLoose }: StockRules = {},
): Measure {
  const { isExact, ...stock } = readMeasure(
    cell,
    style,
    Boolean(isWeighed) && UNROUND_THOUSANDTHS.test(cell),
  );
  if (stock.quantity > MAX_STOCK * ONE) throw new BadValue(cellMessages.stockTooHigh);
  if (!isExact && !isLoose) throw new BadValue(goodsMessages.tooManyDecimals);
  return stock;
}

export function isBelowZero(cell: string): boolean {
  return /^-\d[\d.,]*(E[-+]?\d+)?$/i.test(withPlainMinus(cell));
}

/** Another shop's backorders take its count below zero. */
export function readStockOrOwed(cell: string, style: NumberStyle): Quantity {
  return isBelowZero(cell) ? 0 : readStock(cell, style).quantity;
}

/** A step, a part's quantity, a tier's start or a maximum. None is in the thousands, so "1.125" has decimals. */
export function readOrderQuantity(cell: string, style: NumberStyle): Measure {
  const text = cell
    .replace(/^[½¼¾]/, (sign) => FRACTIONS[sign] ?? sign)
    .replace(/^([1-7])\/([248])(?!\d)/, (_, over, under) => `${(over * ONE) / under}E-3`);
  const decimalMark = style.decimalMark ?? (UNROUND_THOUSANDTHS.exec(text)?.[1] as DecimalMark | undefined);
  const { isExact, ...measure } = readMeasure(text, { ...style, decimalMark }, false);
  if (!isExact) throw new BadValue(goodsMessages.tooManyDecimals);
  if (measure.quantity === 0 || measure.quantity > MAX_QUANTITY * ONE)
    throw new BadValue(goodsMessages.outOfRange);
  return measure;
}
