import { and, eq, sql } from "drizzle-orm";
import type { CartLineInput } from "#contract/cart.ts";
import { shelfPrice } from "#domain/money/pricing.ts";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { inLanguage } from "#domain/text/language.ts";
import { lineProblem } from "#server/catalog/inventory/availability.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { products } from "#server/catalog/products/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { putLines } from "./changes.ts";
import type { CartLine } from "./lines.ts";
import { lockCart } from "./lines.ts";
import { cartMessages } from "./messages.ts";
import { cartLines } from "./tables.ts";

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

/**
 * Gives the cart as it then stands. A cart reserves nothing: stock is checked here as a courtesy,
 * and for real when the order is placed.
 */
export function setCartLine(
  db: Db,
  owner: string,
  { product_id: productId, quantity }: CartLineInput,
  terms: VisitorTerms,
): Promise<CartLine[]> {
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
    await putLines(tx, cartId, [line]);
    return rows.map((row) =>
      row.product === product ? line : { ...row, quantity: row.quantity ?? 0, priceSeen: row.priceSeen ?? 0 },
    );
  });
}
