import { and, desc, eq, exists, lte } from "drizzle-orm";
import type { CartNews } from "#contract/cart.ts";
import { showLine, toThousandths } from "#domain/catalog/quantity.ts";
import { isPaid } from "#domain/orders/balance.ts";
import { SHARED_CART_NEWS_DAYS } from "#domain/store/limits.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { DAY } from "#domain/time/durations.ts";
import { orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { takeOrdered } from "../cart/changes.ts";
import { lockCart } from "../cart/lines.ts";
import { newsMessages, type Standing } from "./messages.ts";
import { type NamedLine, type NewsRow, sharedCartNews } from "./tables.ts";

/** Whoever sends a cart still has its lines, and must not order them again unawares. */

interface News extends NewsRow {
  standing: Standing;
  kind: NonNullable<NewsRow["seen"]>;
}

const selectNews = prepared((db) =>
  db
    .select({
      news: sharedCartNews,
      order: { state: orders.state, total: orders.total, paid: orders.paid, waived: orders.waived },
    })
    .from(sharedCartNews)
    .innerJoin(orders, eq(orders.id, sharedCartNews.orderId))
    .where(eq(sharedCartNews.owner, slot("owner")))
    .orderBy(desc(sharedCartNews.orderId)),
);

async function unseenNews(db: Db, owner: string): Promise<News[]> {
  const all = (await selectNews(db, { owner })).map(({ news, order }): News => {
    const { state } = order;
    const standing =
      state === "cancelled" || state === "delivered" ? state : isPaid(order) ? "paid" : "unpaid";
    return { ...news, standing, kind: state === "cancelled" ? state : "ordered" };
  });
  return all.filter(({ seen, kind }) => seen !== kind);
}

export function hasAnyOf({ lines }: { lines: NamedLine[] }, productIds: number[]): boolean {
  return lines.some(({ product_id }) => productIds.includes(product_id));
}

function orderedAmong(news: News[], productIds: number[]): News | undefined {
  return news.find((each) => each.kind === "ordered" && hasAnyOf(each, productIds));
}

/** An order from one of the owner's links that has any of these products, and that they have yet to act on. */
export async function orderedForSender(
  db: Db,
  owner: string,
  productIds: number[],
): Promise<News | undefined> {
  return orderedAmong(await unseenNews(db, owner), productIds);
}

export function describeLines(lines: NamedLine[], language: Language): string[] {
  return lines.map((line) => showLine({ ...line, name: inLanguage(line.name, language) }));
}

const keyOf = ({ orderId, kind, orderedAt }: News): string =>
  hashToken(`${orderId} ${kind} ${orderedAt.getTime()}`);

export async function cartNews(
  db: Db,
  { owner, language }: Visitor,
  productIds: number[],
): Promise<CartNews | undefined> {
  const unseen = await unseenNews(db, owner);
  const news = orderedAmong(unseen, productIds) ?? unseen.find(({ kind }) => kind === "cancelled");
  return (
    news && {
      key: keyOf(news),
      is_cancelled: news.kind === "cancelled",
      headline: newsMessages.headline[news.standing][language],
      detail: newsMessages.detail(news.orderedAt)[language],
      lines: describeLines(news.lines, language),
      action: newsMessages.action[news.kind][language],
    }
  );
}

async function markSeen(tx: Db, { orderId, kind }: News): Promise<void> {
  await tx.update(sharedCartNews).set({ seen: kind }).where(eq(sharedCartNews.orderId, orderId));
}

/** Takes the ordered units out of the cart, once. A key of news that has changed since it was shown does nothing. */
export function settleNews({ db, now }: Services, owner: string, key: string): Promise<void> {
  return db.transaction(async (tx) => {
    const cartId = await lockCart(tx, owner, now());
    const news = (await unseenNews(tx, owner)).find((each) => keyOf(each) === key);
    if (!news) return;
    await markSeen(tx, news);
    const lines = news.lines.map(({ product_id, quantity }) => ({
      product: { id: product_id },
      quantity: toThousandths(quantity),
    }));
    if (news.kind === "ordered") await takeOrdered(tx, cartId, lines, null);
  });
}

/** For a sender's own order, whose products are locked: a relative's order of them is either seen here or comes after. */
export async function refuseUnawareSender(
  tx: Db,
  owner: string,
  productIds: number[],
  isRepeatMeant: boolean,
): Promise<void> {
  const unseen = await unseenNews(tx, owner);
  const ordered = orderedAmong(unseen, productIds);
  if (ordered && !isRepeatMeant) throw fieldRefusal("cart", newsMessages.warning(ordered.standing));
  for (const news of unseen) if (hasAnyOf(news, productIds)) await markSeen(tx, news);
}

/** A new order from a link takes the place of those that were cancelled. */
export async function addNews(tx: Db, news: NewsRow & { sharedCartId: number }): Promise<void> {
  const cancelled = tx
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.id, sharedCartNews.orderId), eq(orders.state, "cancelled")));
  await tx
    .delete(sharedCartNews)
    .where(
      and(
        eq(sharedCartNews.owner, news.owner),
        eq(sharedCartNews.sharedCartId, news.sharedCartId),
        exists(cancelled),
      ),
    );
  await tx.insert(sharedCartNews).values(news);
}

export async function sweepNews(db: Db, now: Date): Promise<void> {
  const oldest = new Date(now.getTime() - SHARED_CART_NEWS_DAYS * DAY);
  await db.delete(sharedCartNews).where(lte(sharedCartNews.orderedAt, oldest));
}
