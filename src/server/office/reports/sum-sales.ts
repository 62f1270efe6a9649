import type { Quantity } from "#domain/catalog/quantity.ts";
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
import type { Period } from "#domain/time/periods.ts";
import type { MainCurrency } from "#server/orders/views/main-amounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { remember } from "#server/platform/memo.ts";
import { readSales, type StoredLine, type StoredSale } from "./read-sales.ts";

export interface ProductSales extends Pick<StoredLine, "product" | "unit"> {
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
function keyOf({ product, unit }: StoredLine): number | string {
  if (typeof product !== "number") return `${unit} "${product.es}`;
  return unit === "each" ? product : `${unit} ${product}`;
}

function addSale(sums: SalesSums, stored: StoredSale, main: MainCurrency, isInPesos: boolean): void {
  const rate = isInPesos ? pesoRate(stored.dayRates, stored.currency) : main.rateOf(stored);
  const sale = convertSale(stored, rate ?? main.rateOf(stored));
  const figures = figuresOf(sale);
  if (!rate) {
    sums.unrated.orders++;
    sums.unrated.total += totalOf(figures);
    return;
  }
  sums.unpaid += atRate(stored.unpaid, rate);
  addFigures(sums.totals, figures);
  addFigures(remember(sums.steps, stored.position, noFigures), figures);
  addFigures(remember(sums.channels, stored.channel, noFigures), figures);
  stored.lines.forEach((line, position) => {
    const { product, unit } = line;
    const sold = remember(sums.products, keyOf(line), () => ({
      product,
      unit,
      quantity: 0,
      figures: noFigures(),
    }));
    sold.quantity += line.quantity;
    addLine(sold.figures, sale.lines[position] ?? line);
  });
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
  for await (const sales of readSales(db, { period, starts, needsDayRates: isInPesos }))
    for (const sale of sales) addSale(sums, sale, main, isInPesos);
  return sums;
}
