import { and, eq, inArray, like, lt, sql } from "drizzle-orm";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { DAY } from "#domain/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { preparedSql, slot } from "#server/platform/database/prepared.ts";
import { guestOwner } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { CartLine } from "./lines.ts";
import { cartLines, carts } from "./tables.ts";

/** Removing a line that is not there is no error, so the call is safe to repeat. */
export async function removeCartLine(db: Db, owner: string, productId: number): Promise<void> {
  const ownCart = db.select({ id: carts.id }).from(carts).where(eq(carts.owner, owner));
  await db
    .delete(cartLines)
    .where(and(inArray(cartLines.cartId, ownCart), eq(cartLines.productId, productId)));
}

export async function clearCart(tx: Db, cartId: number): Promise<void> {
  await tx.delete(cartLines).where(eq(cartLines.cartId, cartId));
}

/** Null leaves checkout to start as usual. */
export async function setRepeatedOrder(
  tx: Db,
  cartId: number,
  repeatedOrderId: number | null,
  repeatedAt: Date | null,
): Promise<void> {
  await tx.update(carts).set({ repeatedOrderId, repeatedAt }).where(eq(carts.id, cartId));
}

const subtractOrdered = preparedSql(sql`
  with ordered as (
    select * from unnest(${slot("ids")}::int[], ${slot("quantities")}::numeric[]) as line (id, units)
  ), emptied as (
    delete from cart_lines using ordered
    where cart_id = ${slot("cartId")} and product_id = ordered.id and quantity <= units
  ), reduced as (
    update cart_lines set quantity = quantity - units from ordered
    where cart_id = ${slot("cartId")} and product_id = ordered.id and quantity > units
  )
  update carts set ordered_at = coalesce(${slot("orderedAt")}::timestamptz, ordered_at), repeated_order_id = null
  where id = ${slot("cartId")}`);

/** Units beyond the order's stay in the cart. `orderedAt` is null for someone else's order. */
export async function takeOrdered(
  tx: Db,
  cartId: number,
  lines: { product: { id: number }; quantity: Quantity }[],
  orderedAt: Date | null,
): Promise<void> {
  const ids = lines.map(({ product }) => product.id);
  await subtractOrdered(tx, {
    cartId,
    ids,
    quantities: lines.map(({ quantity }) => fromThousandths(quantity)),
    orderedAt,
  });
}

/** For an order that took nothing from the cart. */
export async function noteOrdered(tx: Db, cartId: number, orderedAt: Date): Promise<void> {
  await tx.update(carts).set({ orderedAt }).where(eq(carts.id, cartId));
}

const upsertLines = preparedSql(sql`
  insert into ${cartLines} (cart_id, product_id, quantity, price_seen)
  select ${slot("cartId")}::int, *
  from unnest(${slot("ids")}::int[], ${slot("quantities")}::numeric[], ${slot("prices")}::bigint[])
  on conflict (cart_id, product_id) do update set quantity = excluded.quantity, price_seen = excluded.price_seen`);

/** Gives a locked cart these lines, in place of any that it has of their products. */
export async function putLines(tx: Db, cartId: number, lines: CartLine[]): Promise<void> {
  await upsertLines(tx, {
    cartId,
    ids: lines.map(({ product }) => product.id),
    quantities: lines.map(({ quantity }) => fromThousandths(quantity)),
    prices: lines.map(({ priceSeen }) => priceSeen),
  });
}

const KEPT_MILLISECONDS = 90 * DAY;

/** An account's cart stays: there is only one for each. */
export async function sweepGuestCarts({ db, now }: Services): Promise<void> {
  const limit = new Date(now().getTime() - KEPT_MILLISECONDS);
  await db.delete(carts).where(and(like(carts.owner, guestOwner("%")), lt(carts.updatedAt, limit)));
}
