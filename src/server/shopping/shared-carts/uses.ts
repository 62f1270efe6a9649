import { and, eq, gt, ne } from "drizzle-orm";
import type { Ordered, TakenCart } from "#contract/shared-carts.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import { isPaid } from "#domain/orders/balance.ts";
import { type OrderRow, orders } from "#server/orders/records/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { userIdOf, type Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { cartQuantities } from "../cart/lines.ts";
import { carts } from "../cart/tables.ts";
import { mailSender } from "./mail-sender.ts";
import { newsMessages, sharedCartMessages } from "./messages.ts";
import { addNews, hasAnyOf, orderedForSender, refuseUnawareSender } from "./news.ts";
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

/** In a transaction this locks the link, so that two relatives who order at once go one after the other. */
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

async function takenCart(
  db: Db,
  { owner, user, language }: Visitor,
  productIds: number[],
  now: Date,
): Promise<TakenCart | null> {
  const link = await linkTakenBy(db, owner, now);
  if (!link || !hasAnyOf(link, productIds)) return null;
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

/** What checkout must fill in or warn of: for a link that the visitor took, and for one that they sent. */
export async function sharedAtCheckout(db: Db, visitor: Visitor, now: Date): Promise<TakenCart | null> {
  const productIds = [...(await cartQuantities(db, visitor.owner)).keys()];
  const taken = await takenCart(db, visitor, productIds, now);
  const sent = await orderedForSender(db, visitor.owner, productIds);
  if (!sent) return taken;
  const notices = [newsMessages.warning(sent.standing)[visitor.language], taken?.notice];
  return { id: 0, fields: null, ...taken, notice: notices.filter(Boolean).join(" "), is_ordered: true };
}

interface Placed {
  order: OrderRow;
  lines: { product: { id: number }; quantity: Quantity }[];
  isRepeatMeant: boolean;
}

const selectOwnLinks = prepared((db) =>
  db
    .select()
    .from(sharedCarts)
    .where(eq(sharedCarts.owner, slot("owner")))
    .for("key share"),
);

/** The link of a cancelled order that the cart repeats. Its details stay out of checkout: the order lends its own. */
const selectLinkOrderedAgain = prepared((db) =>
  db
    .select({ link: sharedCarts })
    .from(carts)
    .innerJoin(orders, eq(orders.id, carts.repeatedOrderId))
    .innerJoin(sharedCartUses, eq(sharedCartUses.orderId, orders.id))
    .innerJoin(sharedCarts, eq(sharedCarts.id, sharedCartUses.sharedCartId))
    .where(
      and(eq(carts.owner, slot("owner")), eq(orders.state, "cancelled"), ne(sharedCarts.owner, carts.owner)),
    )
    .for("key share", { of: sharedCarts }),
);

/** Whoever tires of waiting and buys most of the cart that they sent must not have it bought for them again. */
async function noteMakersOrder(
  tx: Db,
  own: SharedCartRow[],
  order: OrderRow,
  productIds: number[],
): Promise<void> {
  for (const { id, lines } of own) {
    const bought = lines.filter(({ product_id }) => productIds.includes(product_id));
    if (bought.length > lines.length / 2)
      await tx.insert(sharedCartUses).values({ sharedCartId: id, orderId: order.id });
  }
}

async function tellSender(
  tx: Db,
  services: Services,
  link: SharedCartRow,
  { order, lines }: Placed,
): Promise<void> {
  const ordered = new Map(lines.map(({ product, quantity }) => [product.id, fromThousandths(quantity)]));
  const hasAccount = userIdOf(link.owner) !== undefined;
  const news = {
    orderId: order.id,
    sharedCartId: link.id,
    owner: link.owner,
    lines: link.lines
      .map((line) => ({ ...line, quantity: Math.min(line.quantity, ordered.get(line.product_id) ?? 0) }))
      .filter(({ quantity }) => quantity > 0),
    email: link.notifyEmail ?? (hasAccount ? null : (link.delivery?.beneficiary_email ?? null)),
    language: link.language,
    seen: null,
    orderedAt: order.createdAt,
  };
  await addNews(tx, news);
  await mailSender(tx, services, news, "ordered");
}

/** Ties a new order to the link that its cart came from, or refuses it if that link has been ordered unawares. */
export async function noteSharedOrder(
  tx: Db,
  services: Services,
  owner: string,
  placed: Placed,
): Promise<void> {
  const { order, lines, isRepeatMeant } = placed;
  const productIds = lines.map(({ product }) => product.id);
  // Links are locked before their news, as when one is withdrawn or swept.
  const own = await selectOwnLinks(tx, { owner });
  await refuseUnawareSender(tx, owner, productIds, isRepeatMeant);
  const link = await linkTakenBy(tx, owner, order.createdAt);
  if (!link) {
    for (const again of await selectLinkOrderedAgain(tx, { owner })) {
      if (!hasAnyOf(again.link, productIds)) continue;
      await tx.insert(sharedCartUses).values({ sharedCartId: again.link.id, orderId: order.id });
      await tellSender(tx, services, again.link, placed);
    }
    return noteMakersOrder(tx, own, order, productIds);
  }
  const isFromLink = hasAnyOf(link, productIds);
  if (isFromLink && !isRepeatMeant && (await orderedFrom(tx, link.id)))
    throw fieldRefusal("cart", sharedCartMessages.alreadyOrdered);
  await tx
    .update(sharedCartUses)
    .set({ taker: null, orderId: isFromLink ? order.id : null })
    .where(eq(sharedCartUses.taker, owner));
  if (isFromLink && link.owner !== owner) await tellSender(tx, services, link, placed);
}
