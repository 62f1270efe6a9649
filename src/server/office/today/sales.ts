import { inArray } from "drizzle-orm";
import type { Sales } from "#contract/admin/today.ts";
import { fromThousandths, weightUnit } from "#domain/catalog/quantity.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import { orderLines } from "#server/orders/records/tables.ts";
import { readMainCurrency } from "#server/orders/views/main-amounts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { remember } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import { type DaySales, type PlaceSales, type ProductKey, salesOfDays } from "./day-sales.ts";

const RANKED = 5;

function sumOf<Field extends string>(rows: Record<Field, number>[], field: Field): number {
  return rows.reduce((sum, row) => sum + row[field], 0);
}

function takingsOf(parts: Pick<Sales, "orders" | "total">[]): Pick<Sales, "orders" | "total"> {
  return { orders: sumOf(parts, "orders"), total: sumOf(parts, "total") };
}

function topMunicipalities(days: DaySales[]): Sales["municipalities"] {
  const places = new Map<string, PlaceSales>();
  for (const { province, name, orders, total } of days.flatMap((day) => day.places)) {
    if (name === null) continue;
    const place = remember(places, `${province}/${name}`, () => ({ province, name, orders: 0, total: 0 }));
    place.orders += orders;
    place.total += total;
  }
  return [...places.values()]
    .sort((a, b) => b.total - a.total || String(a.name).localeCompare(String(b.name), "es"))
    .slice(0, RANKED);
}

/** In a tie the older product goes first, and deleted ones last. Only the best are sorted: there may be thousands. */
function bestSellers(days: DaySales[]): ProductKey[] {
  const totals = new Map<ProductKey, number>();
  for (const { products } of days)
    products.forEach(({ total }, key) => void totals.set(key, (totals.get(key) ?? 0) + total));
  let best: { key: ProductKey; total: number; age: number }[] = [];
  totals.forEach((total, key) => {
    if (total < (best[RANKED - 1]?.total ?? 0)) return;
    best.push({ key, total, age: typeof key === "number" ? key : Number.MAX_SAFE_INTEGER });
    best = best.sort((a, b) => b.total - a.total || a.age - b.age).slice(0, RANKED);
  });
  return best.map(({ key }) => key);
}

/** A product goes by the name that it last sold under. */
async function topProducts(db: Db, days: DaySales[], language: Language): Promise<Sales["products"]> {
  const best = bestSellers(days).map((key) => {
    const sales = days.flatMap(({ products }) => products.get(key) ?? []);
    const lineId = Math.max(...sales.map(({ lastLineId }) => lastLineId));
    return { lineId, quantity: fromThousandths(sumOf(sales, "quantity")), total: sumOf(sales, "total") };
  });
  const lineIds = best.map(({ lineId }) => lineId);
  const lines = await db.select().from(orderLines).where(inArray(orderLines.id, lineIds));
  return best.flatMap(({ lineId, ...sold }) =>
    lines
      .filter(({ id }) => id === lineId)
      .map(({ productId, name, unit }) => ({
        id: productId,
        name: inLanguage(name, language),
        unit: weightUnit(unit),
        ...sold,
      })),
  );
}

export async function sumSales({ db, now }: Services, dayCount: number, language: Language): Promise<Sales> {
  const today = havanaDay(now());
  const period = Array.from({ length: dayCount }, (_, position) => addDays(today, position + 1 - dayCount));
  const main = await readMainCurrency(db);
  const sold = await salesOfDays(db, period, main);
  const days = sold.map(({ day, places }) => ({ day, ...takingsOf(places) }));
  return {
    currency: main.code,
    ...takingsOf(days),
    days,
    products: await topProducts(db, sold, language),
    municipalities: topMunicipalities(sold),
  };
}
