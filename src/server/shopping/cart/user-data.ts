import { eq, inArray } from "drizzle-orm";
import { fromThousandths, weightUnit } from "#domain/catalog/quantity.ts";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import type { UserDataPart } from "#server/people/accounts/user-data.ts";
import type { Db } from "#server/platform/database/database.ts";
import { userOwner } from "#server/platform/http/visitor.ts";
import { setRepeatedOrder } from "./changes.ts";
import { lockCart, readCartLines } from "./lines.ts";
import { cartLines, carts } from "./tables.ts";

/** For a product in both carts the guest's line wins. Past the limit, the oldest saved lines give way. */
async function uniteCarts(tx: Db, guestOwner: string, user: UserRow): Promise<void> {
  const [guestCart] = await tx.select().from(carts).where(eq(carts.owner, guestOwner)).for("update");
  if (!guestCart) return;
  const cartId = await lockCart(tx, userOwner(user), guestCart.updatedAt);
  const linesOf = (id: number) =>
    tx.select().from(cartLines).where(eq(cartLines.cartId, id)).orderBy(cartLines.id);

  const brought = await linesOf(guestCart.id);
  const broughtProducts = new Set(brought.map(({ productId }) => productId));
  const saved = await linesOf(cartId);
  const kept = saved
    .filter(({ productId }) => !broughtProducts.has(productId))
    .reverse()
    .slice(0, MAX_CART_LINES - brought.length);
  const dropped = saved.filter((line) => !kept.includes(line)).map(({ id }) => id);

  await tx.delete(cartLines).where(inArray(cartLines.id, dropped));
  await tx.update(cartLines).set({ cartId }).where(eq(cartLines.cartId, guestCart.id));
  if (guestCart.repeatedOrderId)
    await setRepeatedOrder(tx, cartId, guestCart.repeatedOrderId, guestCart.repeatedAt);
  await tx.delete(carts).where(eq(carts.id, guestCart.id));
}

export const cartData: UserDataPart = {
  name: "cart",
  async collect(db, user) {
    const lines = await readCartLines(db, userOwner(user));
    return lines.map(({ product, quantity }) => ({
      product_id: product.id,
      name: inLanguage(product.name, user.language),
      quantity: fromThousandths(quantity),
      unit: weightUnit(product.unit),
    }));
  },
  async erase(tx, user) {
    await tx.delete(carts).where(eq(carts.owner, userOwner(user)));
  },
  adoptGuest: uniteCarts,
};
