import { and, eq, inArray, sql } from "drizzle-orm";
import type { CartLineInput } from "#contract/cart.ts";
import { inLanguage } from "#domain/language.ts";
import { MAX_CART_LINES } from "#domain/limits.ts";
import { shelfPrice } from "#domain/pricing.ts";
import { catalogMessages } from "../catalog/messages.ts";
import { products } from "../catalog/tables.ts";
import type { Db } from "../platform/database/database.ts";
import { prepared, slot, slots } from "../platform/database/prepared.ts";
import { fieldRefusal } from "../platform/http/refusal.ts";
import type { VisitorTerms } from "../settings/terms.ts";
import { type CartLine, lineProblem, lockCart } from "./lines.ts";
import { cartMessages } from "./messages.ts";
import { cartLines, carts } from "./tables.ts";

/** The cart's lines, and the wanted product, which is last and has no quantity if it is not among them. */
const selectLinesAndWanted = prepared((db) =>
  db
    .select({ product: products, quantity: cartLines.quantity, priceSeen: cartLines.priceSeen })
    .from(products)
    .leftJoin(cartLines, and(eq(cartLines.productId, products.id), eq(cartLines.cartId, slot("cartId"))))
    .where(
      sql`${products.id} = any(array(select product_id from cart_lines where cart_id = ${slot("cartId")}) || ${slot("productId")}::int)`,
    )
    .orderBy(cartLines.id),
);
const upsertLine = prepared((db) =>
  db
    .insert(cartLines)
    .values(slots("cartId", "productId", "quantity", "priceSeen"))
    .onConflictDoUpdate({
      target: [cartLines.cartId, cartLines.productId],
      set: slots("quantity", "priceSeen"),
    }),
);
const deleteLines = prepared((db) => db.delete(cartLines).where(eq(cartLines.cartId, slot("cartId"))));

/**
 * Gives the cart as it then stands. A cart reserves nothing: stock is checked here as a courtesy,
 * and for real when the order is placed.
 */
export function setCartLine(
  db: Db,
  owner: string,
  input: CartLineInput,
  terms: VisitorTerms,
): Promise<CartLine[]> {
  const { product_id: productId, quantity } = input;
  return db.transaction(async (tx) => {
    const cartId = await lockCart(tx, owner, terms.now);
    const rows = await selectLinesAndWanted(tx, { cartId, productId });
    const product = rows.find((row) => row.product.id === productId)?.product;
    if (!product?.isPublished) throw fieldRefusal("product_id", catalogMessages.unknownProduct);

    const problem = lineProblem({ product, quantity });
    const name = inLanguage(product.name, terms.language);
    if (problem?.kind === "sold_out") throw fieldRefusal("product_id", cartMessages.soldOut(name));
    if (problem) throw fieldRefusal("quantity", cartMessages.tooFew(name, problem.available));

    if (rows.length > MAX_CART_LINES) throw fieldRefusal("product_id", cartMessages.tooManyLines);

    const line = { product, quantity, priceSeen: shelfPrice(product, terms) };
    await upsertLine(tx, { ...line, cartId, productId });
    return rows.map((row) =>
      row.product === product ? line : { ...row, quantity: row.quantity ?? 0, priceSeen: row.priceSeen ?? 0 },
    );
  });
}

/** Removing a line that is not there is no error, so the call is safe to repeat. */
export async function removeCartLine(db: Db, owner: string, productId: number): Promise<void> {
  const ownCart = db.select({ id: carts.id }).from(carts).where(eq(carts.owner, owner));
  await db
    .delete(cartLines)
    .where(and(inArray(cartLines.cartId, ownCart), eq(cartLines.productId, productId)));
}

export async function clearCart(tx: Db, cartId: number): Promise<void> {
  await deleteLines(tx, { cartId });
}

/** Whatever the cart has beyond these units stays in it. */
export async function takeFromCart(tx: Db, cartId: number, taken: CartLineInput[]): Promise<void> {
  for (const line of await tx.select().from(cartLines).where(eq(cartLines.cartId, cartId))) {
    const units = taken.find(({ product_id }) => product_id === line.productId)?.quantity;
    if (!units) continue;
    const quantity = line.quantity - units;
    const isThisLine = eq(cartLines.id, line.id);
    await (quantity > 0
      ? tx.update(cartLines).set({ quantity }).where(isThisLine)
      : tx.delete(cartLines).where(isThisLine));
  }
}
