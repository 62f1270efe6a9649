import { inArray, sql } from "drizzle-orm";
import type { Report } from "#contract/admin/reports.ts";
import type { PageQuery } from "#contract/fields.ts";
import { topOf } from "#domain/catalog/category-tree.ts";
import { fromThousandths, weightUnit } from "#domain/catalog/quantity.ts";
import { addFigures, noFigures, type SaleFigures } from "#domain/orders/sale-value.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { categories, products } from "#server/catalog/products/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { remember } from "#server/platform/memo.ts";
import { presentGoods } from "./figures.ts";
import { reportMessages } from "./messages.ts";
import { numberRows, readNumberRows } from "./number-rows.ts";
import type { ProductSales } from "./sum-sales.ts";

/** The products and the categories that sold, the best first, under their present names. */

const PAGE_SIZE = 20;

const idOf = ({ product }: ProductSales): number | null => (typeof product === "number" ? product : null);
const idsOf = (sold: ProductSales[]): number[] => sold.flatMap((each) => idOf(each) ?? []);

/** A line keeps no category, so it counts under the one that its product has now. */
export async function rankCategories(
  db: Db,
  sold: ProductSales[],
  language: Language,
): Promise<Report["categories"]> {
  // Reading every product is quicker than looking up the thousands that a month sells.
  const { rows } = onlyRow(
    await db.select({ rows: numberRows(sql`id, category_id`).mapWith(String) }).from(products),
  );
  const categoryOf = new Map(readNumberRows<[id: number, category: number | undefined]>(rows));
  const byId = new Map((await db.select().from(categories)).map((row) => [row.id, row]));
  const sums = new Map<number | null, SaleFigures>();
  for (const each of sold) {
    const id = categoryOf.get(idOf(each) ?? 0) ?? null;
    const top = topOf(id, byId);
    addFigures(remember(sums, id, noFigures), each.figures);
    if (top !== id) addFigures(remember(sums, top, noFigures), each.figures);
  }
  const ranked = [...sums]
    .map(([id, figures]) => ({
      id,
      name: inLanguage(byId.get(id ?? 0)?.name ?? reportMessages.noCategory, language),
      ...presentGoods(figures),
    }))
    .sort((a, b) => b.goods - a.goods || a.name.localeCompare(b.name, language));
  return ranked
    .filter(({ id }) => topOf(id, byId) === id)
    .map((top) => ({
      ...top,
      subcategories: ranked.filter(({ id }) => id !== top.id && topOf(id, byId) === top.id),
    }));
}

/** In a tie the older product goes first, and deleted ones last. */
export async function rankProducts(
  db: Db,
  sold: ProductSales[],
  query: PageQuery,
  language: Language,
): Promise<Report["products"]> {
  const window = pageWindow(query, PAGE_SIZE);
  const ageOf = (each: ProductSales): number => idOf(each) ?? Number.MAX_SAFE_INTEGER;
  const shown = sold
    .toSorted((a, b) => b.figures.goods - a.figures.goods || ageOf(a) - ageOf(b))
    .slice(window.offset, window.offset + window.limit);
  const named = await db
    .select({ id: products.id, name: products.name })
    .from(products)
    .where(inArray(products.id, idsOf(shown)));
  const rows = shown.map((each) => {
    const name =
      typeof each.product === "number" ? named.find(({ id }) => id === each.product)?.name : each.product;
    return {
      id: idOf(each),
      name: name ? inLanguage(name, language) : "",
      quantity: fromThousandths(each.quantity),
      unit: weightUnit(each.unit),
      ...presentGoods(each.figures),
    };
  });
  return toPage(rows, sold.length, window, language);
}
