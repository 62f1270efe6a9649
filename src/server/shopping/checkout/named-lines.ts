import { inArray } from "drizzle-orm";
import type { CartLineInput } from "#contract/cart.ts";
import { shelfPrice } from "#domain/money/pricing.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { products } from "#server/catalog/products/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { CartLine } from "../cart/lines.ts";

/** The lines that an order names for itself, with each product as it is in the database now. */
export async function readNamedLines(
  db: Db,
  named: CartLineInput[],
  terms: VisitorTerms,
): Promise<CartLine[]> {
  const ids = named.map(({ product_id }) => product_id);
  const found = await db.select().from(products).where(inArray(products.id, ids));
  return named.map(({ product_id, quantity }, position) => {
    const product = found.find(({ id }) => id === product_id);
    if (!product) throw fieldRefusal(`lines.${position}.product_id`, catalogMessages.unknownProduct);
    return { product, quantity, priceSeen: shelfPrice(product, terms) };
  });
}

export function areSameLines(lines: CartLine[], named: CartLineInput[]): boolean {
  const quantities = new Map(named.map(({ product_id, quantity }) => [product_id, quantity]));
  return (
    lines.length === named.length &&
    lines.every(({ product, quantity }) => quantities.get(product.id) === quantity)
  );
}
