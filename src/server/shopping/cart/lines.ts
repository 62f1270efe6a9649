import { eq, sql } from "drizzle-orm";
import type { Cart, CartItem } from "#contract/cart.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { convertPrice } from "#domain/money/money.ts";
import { shelfPrice } from "#domain/money/pricing.ts";
import { shownUnitPrice } from "#domain/money/shown-price.ts";
import { priceAt } from "#domain/money/tiers.ts";
import { presentProblem, problemsIn } from "#server/catalog/inventory/availability.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { readContents } from "#server/catalog/products/sellable.ts";
import { products } from "#server/catalog/products/tables.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { listSlot, prepared, slot, slots } from "#server/platform/database/prepared.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { cartLines, carts } from "./tables.ts";

export interface CartLine {
  product: Sellable;
  quantity: Quantity;
  priceSeen: number;
}

const upsertCart = prepared((db) =>
  db
    .insert(carts)
    .values(slots("owner", "updatedAt"))
    .onConflictDoUpdate({ target: carts.owner, set: slots("updatedAt") })
    .returning({ id: carts.id }),
);

/** The cart's id. Makes the cart if need be, and holds it until the transaction ends: it has one writer at a time. */
export async function lockCart(tx: Db, owner: string, now: Date): Promise<number> {
  return onlyRow(await upsertCart(tx, { owner, updatedAt: now })).id;
}

const selectLines = prepared((db) =>
  db
    .select({
      owner: carts.owner,
      product: products,
      quantity: cartLines.quantity,
      priceSeen: cartLines.priceSeen,
    })
    .from(cartLines)
    .innerJoin(carts, eq(carts.id, cartLines.cartId))
    .innerJoin(products, eq(products.id, cartLines.productId))
    .where(sql`${carts.owner} = any(${listSlot("owners", "text")})`)
    .orderBy(cartLines.id),
);

/** Each owner's lines in the order in which they were added, with each product as it is in the database now. */
export async function readCartsOf(db: Db, owners: string[]): Promise<(owner: string) => CartLine[]> {
  const rows = await selectLines(db, { owners });
  const sellable = await readContents(
    db,
    rows.map(({ product }) => product),
  );
  return (wanted) =>
    rows.flatMap(({ owner, product, ...line }) =>
      owner === wanted ? [{ product: sellable(product), ...line }] : [],
    );
}

export async function readCartLines(db: Db, owner: string): Promise<CartLine[]> {
  return (await readCartsOf(db, [owner]))(owner);
}

export async function cartQuantities(db: Db, owner: string): Promise<Map<number, Quantity>> {
  return new Map((await readCartLines(db, owner)).map(({ product, quantity }) => [product.id, quantity]));
}

const selectProductIds = prepared((db) =>
  db
    .select({ id: cartLines.productId })
    .from(cartLines)
    .where(eq(cartLines.cartId, slot("cartId"))),
);

export async function productIdsIn(db: Db, cartId: number): Promise<number[]> {
  return (await selectProductIds(db, { cartId })).map(({ id }) => id);
}

export function presentItems(lines: CartLine[], terms: VisitorTerms): CartItem[] {
  const problems = problemsIn(lines);
  return lines.map((line) => {
    const product = presentSummary(line.product, terms);
    const quantity = fromThousandths(line.quantity);
    // A line that has reached a tier does not feel a change of the price above it.
    const seenInMain = priceAt(line.priceSeen, line.product.tiers, line.quantity);
    const priceSeen = convertPrice(seenInMain, terms);
    return {
      product,
      quantity,
      problem: presentProblem(line, problems.get(line), terms.language),
      previous_price: priceSeen === shownUnitPrice({ product, quantity }) ? undefined : priceSeen,
    };
  });
}

export function presentCart(lines: CartLine[], terms: VisitorTerms): Cart {
  return { data: presentItems(lines, terms), currency: terms.currency.code };
}

/** A line as the shopper sets it now. */
export function newCartLine(product: Sellable, quantity: Quantity, terms: VisitorTerms): CartLine {
  return { product, quantity, priceSeen: shelfPrice(product, terms) };
}
