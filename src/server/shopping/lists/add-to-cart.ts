import { eq, lte } from "drizzle-orm";
import type { CartLineInput } from "#contract/cart.ts";
import type { AddedList, FilledCart } from "#contract/shopping-lists.ts";
import { shelfPrice } from "#domain/money/pricing.ts";
import { MAX_CART_LINES, MAX_QUANTITY, SHARED_CART_DAYS } from "#domain/store/limits.ts";
import { inLanguage, type Localized } from "#domain/text/language.ts";
import { DAY } from "#domain/time/durations.ts";
import { productsById } from "#server/catalog/products/load-products.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { putLines } from "../cart/changes.ts";
import { type CartLine, cartQuantities, lockCart, presentCart, readCartLines } from "../cart/lines.ts";
import { cartMessages } from "../cart/messages.ts";
import { listMessages } from "./messages.ts";
import { cartAdditions } from "./tables.ts";

/** A shared cart is added under its link's key, which must be remembered for as long as the link lives. */
const KEY_LIFETIME_MS = SHARED_CART_DAYS * DAY;

/** How many more units a cart can take. */
export function roomFor({ stock, isPublished }: ProductRow, inCart: number): number {
  return isPublished ? Math.max(0, Math.min(stock ?? MAX_QUANTITY, MAX_QUANTITY) - inCart) : 0;
}

interface Addition {
  key: string;
  lines: CartLineInput[];
}

const rowKeyOf = (owner: string, key: string): string => hashToken(`${owner} ${key}`);

async function unitsAdded(tx: Db, rowKey: string): Promise<Record<number, number>> {
  const [earlier] = await tx.select().from(cartAdditions).where(eq(cartAdditions.key, rowKey));
  return { ...earlier?.units };
}

function unitsWanted(lines: CartLineInput[]): Map<number, number> {
  const wanted = new Map<number, number>();
  for (const { product_id, quantity } of lines)
    wanted.set(product_id, quantity + (wanted.get(product_id) ?? 0));
  return wanted;
}

/** Adds as much of each line as there is. Units that the key added before, and are still there, count as added. */
export async function addToCart(
  tx: Db,
  owner: string,
  { key, lines }: Addition,
  terms: VisitorTerms,
): Promise<FilledCart> {
  const cartId = await lockCart(tx, owner, terms.now);
  const rowKey = rowKeyOf(owner, key);
  const units = await unitsAdded(tx, rowKey);
  const wanted = unitsWanted(lines);
  const found = await productsById(tx, [...wanted.keys()]);
  const inCart = await cartQuantities(tx, owner);

  const shortages: Localized[] = [];
  const changes: CartLine[] = [];
  for (const [productId, quantity] of wanted) {
    const product = found.get(productId);
    if (!product?.isPublished) {
      shortages.push(listMessages.gone);
      continue;
    }
    const held = inCart.get(productId) ?? 0;
    const done = Math.min(units[productId] ?? 0, held);
    const more = Math.min(Math.max(0, quantity - done), roomFor(product, held));
    units[productId] = done + more;
    if (more > 0) changes.push({ product, quantity: held + more, priceSeen: shelfPrice(product, terms) });
    if (done + more >= quantity) continue;
    const name = inLanguage(product.name, terms.language);
    shortages.push(
      product.stock === 0 ? cartMessages.soldOut(name) : listMessages.fellShort(name, done + more, quantity),
    );
  }

  if (new Set([...inCart.keys(), ...changes.map(({ product }) => product.id)]).size > MAX_CART_LINES)
    throw fieldRefusal("cart", cartMessages.tooManyLines);
  if (changes.length > 0) {
    await putLines(tx, cartId, changes);
    const addition = { units, addedAt: terms.now };
    await tx
      .insert(cartAdditions)
      .values({ key: rowKey, ...addition })
      .onConflictDoUpdate({ target: cartAdditions.key, set: addition });
  }
  return {
    ...presentCart(await readCartLines(tx, owner), terms),
    shortages: shortages.map((text) => text[terms.language]),
  };
}

/** Names what the list added before and no longer asks for. Those units stay: the omission may mean "not again". */
export async function addList(
  tx: Db,
  owner: string,
  list: Addition,
  terms: VisitorTerms,
): Promise<AddedList> {
  const cart = await addToCart(tx, owner, list, terms);
  const units = await unitsAdded(tx, rowKeyOf(owner, list.key));
  const wanted = unitsWanted(list.lines);
  const surplus = cart.data.flatMap(({ product, quantity }) => {
    const kept = Math.min(units[product.id] ?? 0, quantity);
    return kept > (wanted.get(product.id) ?? 0) ? listMessages.kept(product.name, kept)[terms.language] : [];
  });
  return { ...cart, surplus };
}

export async function sweepAdditions({ db, now }: Services): Promise<void> {
  await db
    .delete(cartAdditions)
    .where(lte(cartAdditions.addedAt, new Date(now().getTime() - KEY_LIFETIME_MS)));
}
