import { and, eq, gt, ne } from "drizzle-orm";
import type { Ordered, TakenCart } from "#contract/shared-carts.ts";
import { isPaid } from "#domain/balance.ts";
import { formatPhone } from "#domain/phone.ts";
import { type OrderRow, orders } from "../orders/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { prepared, slot } from "../platform/database/prepared.ts";
import { fieldRefusal } from "../platform/http/refusal.ts";
import type { Visitor } from "../platform/http/visitor.ts";
import { cartQuantities } from "../shopping-lists/add-to-cart.ts";
import { sharedCartMessages } from "./messages.ts";
import { type SharedCartRow, sharedCarts, sharedCartUses } from "./tables.ts";

export async function orderedFrom(db: Db, sharedCartId: number): Promise<Ordered> {
  const rows = await db
    .select({
      at: orders.createdAt,
      state: orders.state,
      total: orders.total,
      paid: orders.paid,
      waived: orders.waived,
    })
    .from(sharedCartUses)
    .innerJoin(orders, eq(orders.id, sharedCartUses.orderId))
    .where(and(eq(sharedCartUses.sharedCartId, sharedCartId), ne(orders.state, "cancelled")))
    .orderBy(orders.id);
  const paid = rows.find(isPaid);
  const order = paid ?? rows[0];
  return order ? { at: order.at.toISOString(), is_paid: order === paid } : null;
}

const selectUse = prepared((db) =>
  db
    .select()
    .from(sharedCartUses)
    .where(eq(sharedCartUses.taker, slot("owner"))),
);

/** In a transaction it holds the link, so that two relatives who order at once go one after the other. */
async function linkTakenBy(db: Db, owner: string, now: Date): Promise<SharedCartRow | undefined> {
  const [use] = await selectUse(db, { owner });
  if (!use) return undefined;
  const [link] = await db
    .select()
    .from(sharedCarts)
    .where(and(eq(sharedCarts.id, use.sharedCartId), gt(sharedCarts.expiresAt, now)))
    .for("no key update");
  return link;
}

function hasAnyOf({ lines }: SharedCartRow, productIds: number[]): boolean {
  return lines.some(({ product_id }) => productIds.includes(product_id));
}

export async function takenCart(
  db: Db,
  { owner, user, language }: Visitor,
  now: Date,
): Promise<TakenCart | null> {
  const link = await linkTakenBy(db, owner, now);
  if (!link || !hasAnyOf(link, [...(await cartQuantities(db, owner)).keys()])) return null;
  const { delivery } = link;
  const isOrdered = (await orderedFrom(db, link.id)) !== null;
  const notes = [
    isOrdered && sharedCartMessages.alreadyOrdered,
    delivery && sharedCartMessages.filledIn(delivery.beneficiary_name),
    delivery && !delivery.beneficiary_email && !user && sharedCartMessages.noEmail,
  ];
  return {
    id: link.id,
    fields: delivery && {
      ...delivery,
      beneficiary_phone: formatPhone(delivery.beneficiary_phone),
      beneficiary_email: delivery.beneficiary_email ?? user?.email ?? "",
      shipping_method: "home_shipping",
    },
    notice: notes.flatMap((text) => (text ? [text[language]] : [])).join(" ") || null,
    is_ordered: isOrdered,
  };
}

interface Placed {
  order: OrderRow;
  productIds: number[];
  isRepeatMeant: boolean;
}

const selectOwnLinks = prepared((db) =>
  db
    .select()
    .from(sharedCarts)
    .where(eq(sharedCarts.owner, slot("owner"))),
);

/** Whoever tires of waiting and buys most of the cart that they sent must not have it bought for them again. */
async function noteMakersOrder(tx: Db, owner: string, { order, productIds }: Placed): Promise<void> {
  for (const { id, lines } of await selectOwnLinks(tx, { owner })) {
    const bought = lines.filter(({ product_id }) => productIds.includes(product_id));
    if (bought.length > lines.length / 2)
      await tx.insert(sharedCartUses).values({ sharedCartId: id, orderId: order.id });
  }
}

/** Ties a new order to the link that its cart came from, or refuses it if that link has been ordered unawares. */
export async function noteSharedOrder(tx: Db, owner: string, placed: Placed): Promise<void> {
  const { order, productIds, isRepeatMeant } = placed;
  const link = await linkTakenBy(tx, owner, order.createdAt);
  if (!link) return noteMakersOrder(tx, owner, placed);
  const isFromLink = hasAnyOf(link, productIds);
  if (isFromLink && !isRepeatMeant && (await orderedFrom(tx, link.id)))
    throw fieldRefusal("cart", sharedCartMessages.alreadyOrdered);
  await tx
    .update(sharedCartUses)
    .set({ taker: null, orderId: isFromLink ? order.id : null })
    .where(eq(sharedCartUses.taker, owner));
}
