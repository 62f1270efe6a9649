import { desc, eq, isNotNull } from "drizzle-orm";
import type { AdminRating, RatingQuery } from "#contract/admin/ratings.ts";
import type { Page } from "#contract/envelopes.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { products } from "#server/catalog/products/tables.ts";
import { lockProducts } from "#server/catalog/products/write.ts";
import { orders } from "#server/orders/records/tables.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { ratings } from "./tables.ts";

const PAGE_SIZE = 25;
const IN_STATE = { commented: isNotNull(ratings.comment), hidden: eq(ratings.isHidden, true) };
const GONE = {
  es: "Esa valoración ya no existe: quien la dio pudo cambiarla. Recarga la lista.",
  en: "That rating no longer exists: its author may have changed it. Reload the list.",
};

export async function findRatings(
  db: Db,
  query: RatingQuery,
  language: Language,
): Promise<Page<AdminRating>> {
  const wanted = query.state && IN_STATE[query.state];
  const window = pageWindow(query, PAGE_SIZE);
  const rows = await db
    .select({ rating: ratings, name: products.name, reference: orders.reference })
    .from(ratings)
    .innerJoin(products, eq(products.id, ratings.productId))
    .innerJoin(orders, eq(orders.id, ratings.orderId))
    .where(wanted)
    .orderBy(desc(ratings.id))
    .limit(window.limit)
    .offset(window.offset);
  const found = rows.map(({ rating, name, reference }) => ({
    id: rating.id,
    product: { id: rating.productId, name: inLanguage(name, language) },
    order: { id: rating.orderId, reference },
    stars: rating.stars,
    comment: rating.comment,
    is_hidden: rating.isHidden,
    rated_at: rating.ratedAt.toISOString(),
  }));
  return toPage(found, await db.$count(ratings, wanted), window, language);
}

export async function setHidden(tx: Db, author: Author, id: number, isHidden: boolean): Promise<void> {
  const isIt = eq(ratings.id, id);
  const [product] = await tx
    .select({ id: products.id, name: products.name })
    .from(ratings)
    .innerJoin(products, eq(products.id, ratings.productId))
    .where(isIt);
  // Rating again takes the same lock, and so either sees this change or has already replaced the rating.
  if (product) await lockProducts(tx, [product.id]);
  const [rating] = await tx.select().from(ratings).where(isIt);
  if (!product || !rating) throw new Refusal(404, GONE);
  if (rating.isHidden === isHidden) return;
  await tx.update(ratings).set({ isHidden }).where(isIt);
  const summary = {
    es: `${isHidden ? "Ocultó" : "Volvió a mostrar"} una valoración de «${product.name.es}» (${rating.stars} de 5)`,
    en: `${isHidden ? "Hid" : "Showed again"} a rating of "${inLanguage(product.name, "en")}" (${rating.stars} of 5)`,
  };
  await logChange(tx, author, { area: "settings", summary });
}
