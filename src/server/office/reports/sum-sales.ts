import type { Quantity } from "#domain/catalog/quantity.ts";
import type { Fraction } from "#domain/money/money.ts";
import { pesoRate } from "#domain/money/peso-value.ts";
import type { Channel } from "#domain/orders/channels.ts";
import {
  addFigures,
  addLine,
  atRate,
  convertSale,
  figuresOf,
  noFigures,
  type SaleFigures,
  totalOf,
} from "#domain/orders/sale-value.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import type { Period } from "#domain/time/periods.ts";
import type { MainCurrency } from "#server/orders/views/main-amounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { remember } from "#server/platform/memo.ts";
import { figuresOfSpoiled, readSpoiled, type SpoiledReturn } from "./losses.ts";
import { readSales, type StoredLine, type StoredSale } from "./read-sales.ts";

type Sold = Pick<StoredLine, "product" | "unit">;

export interface ProductSales extends Sold {
  quantity: Quantity;
  figures: SaleFigures;
}

export interface SalesSums {
  totals: SaleFigures;
  unpaid: number;
  unrated: { orders: number; total: number };
  /** By the position of their step. */
  steps: Map<number, SaleFigures>;
  channels: Map<Channel, SaleFigures>;
  products: Map<number | string, ProductSales>;
}

/** Deleted products are told apart by their name. One that changed its unit has a row for each. */
function keyOf({ product, unit }: Sold): number | string {
  if (typeof product !== "number") return `${unit} "${product.es}`;
  return unit === "each" ? product : `${unit} ${product}`;
}

function salesOfProduct(sums: SalesSums, line: Sold): ProductSales {
  const { product, unit } = line;
  return remember(sums.products, keyOf(line), () => ({ product, unit, quantity: 0, figures: noFigures() }));
}

function addToOrders(sums: SalesSums, position: number, channel: Channel, figures: SaleFigures): void {
  addFigures(sums.totals, figures);
  addFigures(remember(sums.steps, position, noFigures), figures);
  addFigures(remember(sums.channels, channel, noFigures), figures);
}

function addSale(sums: SalesSums, stored: StoredSale, rate: Fraction): void {
  const sale = convertSale(stored, rate);
  if (stored.unpaid > 0) sums.unpaid += atRate(stored.unpaid, rate);
  addToOrders(sums, stored.position, stored.channel, figuresOf(sale));
  stored.lines.forEach((line, position) => {
    const sold = salesOfProduct(sums, line);
    sold.quantity += line.quantity;
    addLine(sold.figures, sale.lines[position] ?? line);
  });
}

function addSpoiled(sums: SalesSums, spoiled: SpoiledReturn, starts: string[], rate: Fraction | null): void {
  const { order, change, productId } = spoiled;
  const [day, figures] = [havanaDay(order.createdAt), figuresOfSpoiled(spoiled, rate)];
  const position = starts.findLastIndex((start) => start <= day);
  addToOrders(sums, position, order.channel, figures);
  const { name, unit } = change.item;
  addFigures(salesOfProduct(sums, { product: productId ?? name, unit }).figures, figures);
}

/** Every breakdown is added up from the same converted lines, so each agrees with the totals to the cent. */
export async function sumSales(
  db: Db,
  { period, starts, isInPesos }: { period: Period; starts: string[]; isInPesos: boolean },
  main: MainCurrency,
): Promise<SalesSums> {
  const sums: SalesSums = {
    totals: noFigures(),
    unpaid: 0,
    unrated: { orders: 0, total: 0 },
    steps: new Map(),
    channels: new Map(),
    products: new Map(),
  };
  const rateOf = (order: Pick<StoredSale, "id" | "currency" | "exchangeRate" | "dayRates">) =>
    isInPesos ? pesoRate(order.dayRates, order.currency) : main.rateOf(order);
  for await (const sales of readSales(db, { period, starts, needsDayRates: isInPesos }))
    for (const sale of sales) {
      const rate = rateOf(sale);
      if (rate) addSale(sums, sale, rate);
      else {
        sums.unrated.orders++;
        sums.unrated.total += totalOf(figuresOf(convertSale(sale, main.rateOf(sale))));
      }
    }
  for (const spoiled of await readSpoiled(db, period))
    addSpoiled(sums, spoiled, starts, rateOf(spoiled.order));
  return sums;
}
