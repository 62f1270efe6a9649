import { and, eq, sql } from "drizzle-orm";
import type { CartLineInput } from "#contract/cart.ts";
import { lineProblem } from "#domain/catalog/availability.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { MAX_CART_LINES } from "#domain/store/limits.ts";
import { explainProblem, takenByLines } from "#server/catalog/inventory/availability.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { readContents } from "#server/catalog/products/sellable.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { products } from "#server/catalog/products/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { putLines } from "./changes.ts";
import type { CartLine } from "./lines.ts";
import { lockCart, newCartLine } from "./lines.ts";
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
  { product_id: productId, quantity: decimal }: CartLineInput,
  terms: VisitorTerms,
): Promise<CartLine[]> {
  return db.transaction(async (tx) => {
    const cartId = await lockCart(tx, owner, terms.now);
    const rows = await selectLinesAndWanted(tx, { cartId, productId });
    const sellable = await readContents(
      tx,
      rows.map(({ product }) => product),
    );
    const lines = rows.map(({ product, quantity, priceSeen }) => ({
      product: sellable(product),
      quantity: quantity ?? 0,
      priceSeen: priceSeen ?? 0,
    }));
    const old = lines.find(({ product }) => product.id === productId);
    if (!old?.product.isPublished) throw fieldRefusal("product_id", catalogMessages.unknownProduct);

    const line = newCartLine(old.product, toThousandths(decimal), terms);
    // Lowering a line is never refused for the others' sake: it may be how the shopper makes room for them.
    const others = line.quantity < old.quantity ? [] : lines.filter((other) => other !== old);
    const problem = lineProblem<ProductRow>(line, takenByLines(others));
    if (problem) {
      const field = problem.kind === "sold_out" ? "product_id" : "quantity";
      throw fieldRefusal(field, explainProblem(line, problem, terms.language));
    }
    if (rows.length > MAX_CART_LINES) throw fieldRefusal("product_id", cartMessages.tooManyLines);

    await putLines(tx, cartId, [line]);
    return lines.map((other) => (other === old ? line : other));
  });
}
