import { eq, lte } from "drizzle-orm";
import type { CartLineInput } from "#contract/cart.ts";
import type { AddedList, FilledCart } from "#contract/shopping-lists.ts";
import { demandOf } from "#domain/catalog/demand.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { floorToStep, fromThousandths, showAmount, toThousandths } from "#domain/catalog/quantity.ts";
import { MAX_CART_LINES, SHARED_CART_DAYS } from "#domain/store/limits.ts";
import type { Language } from "#domain/text/language.ts";
import { DAY } from "#domain/time/durations.ts";
import { explainProblem, roomFor } from "#server/catalog/inventory/availability.ts";
import { productsById } from "#server/catalog/products/sellable.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken } from "#server/platform/tokens.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { putLines } from "../cart/changes.ts";
import { type CartLine, lockCart, newCartLine, presentCart, readCartLines } from "../cart/lines.ts";
import { cartMessages } from "../cart/messages.ts";
import { explainShortage } from "./limits.ts";
import { listMessages } from "./messages.ts";
import { cartAdditions } from "./tables.ts";

/** A shared cart is added under its link's key, which must be remembered for as long as the link lives. */
const KEY_LIFETIME_MS = SHARED_CART_DAYS * DAY;

interface Addition {
  key: string;
  lines: CartLineInput[];
}

const rowKeyOf = (owner: string, key: string): string => hashToken(`${owner} ${key}`);

/** By product id, as decimals. */
async function unitsAdded(tx: Db, rowKey: string): Promise<Record<number, number>> {
  const [earlier] = await tx.select().from(cartAdditions).where(eq(cartAdditions.key, rowKey));
  return { ...earlier?.units };
}

function unitsWanted(lines: CartLineInput[]): Map<number, Quantity> {
  return demandOf(
    lines.map((line) => ({ productId: line.product_id, quantity: toThousandths(line.quantity), parts: [] })),
  );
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
  const inCart = new Map((await readCartLines(tx, owner)).map((line) => [line.product.id, line]));

  const { language } = terms;
  const shortages: string[] = [];
  const changes: CartLine[] = [];
  for (const [productId, quantity] of wanted) {
    const product = found.get(productId);
    if (!product?.isPublished) {
      shortages.push(listMessages.gone[language]);
      continue;
    }
    const held = inCart.get(productId)?.quantity ?? 0;
    const done = Math.min(toThousandths(units[productId] ?? 0), held);
    const asked = Math.min(Math.max(0, quantity - done), roomFor(product, [...inCart.values()]));
    // A shared cart may be older than the product's step.
    const more = Math.max(0, floorToStep(held + asked, product.step) - held);
    units[productId] = fromThousandths(done + more);
    if (more > 0) {
      const line = newCartLine(product, held + more, terms);
      changes.push(line);
      inCart.set(productId, line);
    }
    if (done + more >= quantity) continue;
    shortages.push(explainShortage(product, done + more, quantity, [...inCart.values()], language));
  }
  if (inCart.size > MAX_CART_LINES) throw fieldRefusal("cart", cartMessages.tooManyLines);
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
    shortages,
  };
}

/** The shopper typed these, so a quantity between two steps is theirs to correct. */
async function refuseOffStep(tx: Db, lines: CartLineInput[], language: Language): Promise<void> {
  const found = await productsById(
    tx,
    lines.map(({ product_id }) => product_id),
  );
  for (const [at, line] of lines.entries()) {
    const [product, quantity] = [found.get(line.product_id), toThousandths(line.quantity)];
    if (!product?.isPublished || quantity % product.step === 0) continue;
    const problem = { kind: "off_step", available: 0, cause: product, isShared: false } as const;
    throw fieldRefusal(`lines.${at}.quantity`, explainProblem({ product, quantity }, problem, language));
  }
}

/** Names what the list added before and no longer asks for. Those units stay: the omission may mean "not again". */
export async function addList(
  tx: Db,
  owner: string,
  list: Addition,
  terms: VisitorTerms,
): Promise<AddedList> {
  await refuseOffStep(tx, list.lines, terms.language);
  const cart = await addToCart(tx, owner, list, terms);
  const units = await unitsAdded(tx, rowKeyOf(owner, list.key));
  const wanted = unitsWanted(list.lines);
  const surplus = cart.data.flatMap(({ product, quantity }) => {
    const kept = Math.min(units[product.id] ?? 0, quantity);
    return toThousandths(kept) > (wanted.get(product.id) ?? 0)
      ? listMessages.kept(product.name, showAmount(kept, product.unit))[terms.language]
      : [];
  });
  return { ...cart, surplus };
}

export async function sweepAdditions({ db, now }: Services): Promise<void> {
  await db
    .delete(cartAdditions)
    .where(lte(cartAdditions.addedAt, new Date(now().getTime() - KEY_LIFETIME_MS)));
}
