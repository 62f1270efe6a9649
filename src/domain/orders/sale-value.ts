import { type Fraction, proportionOf, roundToStep } from "../money/money.ts";

/** What an order counts for in a report, in any currency. */

export interface SoldLine {
  /** The line's total, less its share of the discount. */
  goods: number;
  cost: number | null;
}

export interface Sale {
  lines: SoldLine[];
  delivery: number;
  waived: number;
}

export interface SaleFigures {
  orders: number;
  goods: number;
  delivery: number;
  waived: number;
  /** Of the lines that have one. */
  cost: number;
  /** The goods of the lines that have none. */
  uncosted: number;
  /** The part of `waived` that falls on the costed lines. */
  waivedCosted: number;
  /** The cost of the goods that came back and did not go on sale again. */
  spoiled: number;
  /** How many such returns have no cost. */
  spoiledUncosted: number;
}

export function noFigures(): SaleFigures {
  return {
    orders: 0,
    goods: 0,
    delivery: 0,
    waived: 0,
    cost: 0,
    uncosted: 0,
    waivedCosted: 0,
    spoiled: 0,
    spoiledUncosted: 0,
  };
}

/** A negative amount rounds as its opposite does, so that a refund cancels its payment. */
export function atRate(amount: number, [above, below]: Fraction): number {
  if (above === below) return amount;
  return amount < 0 ? -atRate(-amount, [above, below]) : roundToStep([BigInt(amount) * above, below], 1);
}

/**
 * Each part is what it adds to the converted running total. So the parts add up to the order's price converted
 * whole, and none is more than a cent from its own conversion.
 */
export function convertSale(sale: Sale, rate: Fraction): Sale {
  let [own, converted] = [0, 0];
  function add(amount: number): number {
    const before = converted;
    own += amount;
    converted = atRate(own, rate);
    return converted - before;
  }
  const lines = sale.lines.map(({ goods, cost }) => ({
    goods: add(goods),
    cost: cost && atRate(cost, rate),
  }));
  return { lines, delivery: add(sale.delivery), waived: Math.abs(add(-sale.waived)) };
}

export function addLine(sum: SaleFigures, { goods, cost }: SoldLine): void {
  sum.goods += goods;
  if (cost === null) sum.uncosted += goods;
  else sum.cost += cost;
}

/** A refund names no product, so it falls on all the goods alike, and on the delivery only once they are used up. */
export function figuresOf({ lines, delivery, waived }: Sale): SaleFigures {
  const sum = noFigures();
  sum.orders = 1;
  sum.delivery = delivery;
  sum.waived = waived;
  for (const line of lines) addLine(sum, line);
  if (waived > 0)
    sum.waivedCosted = proportionOf(Math.min(waived, sum.goods), sum.goods - sum.uncosted, sum.goods);
  return sum;
}

export function addFigures(sum: SaleFigures, more: SaleFigures): void {
  sum.orders += more.orders;
  sum.goods += more.goods;
  sum.delivery += more.delivery;
  sum.waived += more.waived;
  sum.cost += more.cost;
  sum.uncosted += more.uncosted;
  sum.waivedCosted += more.waivedCosted;
  sum.spoiled += more.spoiled;
  sum.spoiledUncosted += more.spoiledUncosted;
}

export function totalOf({ goods, delivery, waived }: SaleFigures): number {
  return goods + delivery - waived;
}

/** Over the costed lines alone. Delivery has no known cost either, so it earns none. */
export function marginOf({ goods, uncosted, waivedCosted, cost, spoiled }: SaleFigures): {
  amount: number;
  percent: number | null;
} {
  const costed = goods - uncosted - waivedCosted;
  const amount = costed - cost - spoiled;
  return { amount, percent: costed > 0 ? atRate(amount, [1000n, BigInt(costed)]) / 10 : null };
}
