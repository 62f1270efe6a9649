import { and, eq, gt } from "drizzle-orm";
import type { SharedCart } from "#contract/shared-carts.ts";
import type { FilledCart } from "#contract/shopping-lists.ts";
import { lineProblem } from "#domain/catalog/availability.ts";
import { floorToStep, fromThousandths, toThousandths } from "#domain/catalog/quantity.ts";
import { priceCart } from "#domain/money/pricing.ts";
import { inLanguage } from "#domain/text/language.ts";
import type { SaleLine } from "#server/catalog/inventory/availability.ts";
import { presentProblem, roomFor, takenByLines } from "#server/catalog/inventory/availability.ts";
import { saleMessages } from "#server/catalog/inventory/messages.ts";
import { productsById, type Sellable } from "#server/catalog/products/sellable.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { presentBestDiscount } from "#server/terms/discounts/present.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { clearCart, setRepeatedOrder } from "../cart/changes.ts";
import { cartQuantities, lockCart } from "../cart/lines.ts";
import { addToCart } from "../lists/add-to-cart.ts";
import { sharedCartMessages } from "./messages.ts";
import type { NamedLine } from "./tables.ts";
import { type SharedCartRow, sharedCarts, sharedCartUses } from "./tables.ts";
import { orderedFrom } from "./uses.ts";

/** In a transaction, the link cannot be revoked until the commit. */
async function findLink(db: Db, token: string, now: Date): Promise<SharedCartRow> {
  const [row] = await db
    .select()
    .from(sharedCarts)
    .where(and(eq(sharedCarts.tokenHash, hashToken(token)), gt(sharedCarts.expiresAt, now)))
    .for("key share");
  if (!row) throw new Refusal(404, sharedCartMessages.notFound);
  return row;
}

/** Whether replacing the visitor's cart with the link's would take anything from it. */
async function hasOtherLines(db: Db, owner: string, { lines }: SharedCartRow): Promise<boolean> {
  const shared = new Map(lines.map(({ product_id, quantity }) => [product_id, toThousandths(quantity)]));
  return [...(await cartQuantities(db, owner))].some(([id, quantity]) => quantity > (shared.get(id) ?? 0));
}

/** Ten pounds that were shared must not be bought as ten kilos. */
function hasOtherUnit({ unit = "each" }: NamedLine, product: ProductRow | undefined): boolean {
  return product !== undefined && product.unit !== unit;
}

function productsOf(db: Db, { lines }: SharedCartRow): Promise<Map<number, Sellable>> {
  return productsById(
    db,
    lines.map(({ product_id }) => product_id),
  );
}

export async function showLink(
  db: Db,
  owner: string,
  token: string,
  terms: VisitorTerms,
): Promise<SharedCart> {
  const link = await findLink(db, token, terms.now);
  const found = await productsOf(db, link);
  const onSale = (line: NamedLine): Sellable | undefined => {
    const product = found.get(line.product_id);
    return product?.isPublished && !hasOtherUnit(line, product) ? product : undefined;
  };
  const lines = link.lines.flatMap((line) => {
    const product = onSale(line);
    return product ? [{ product, quantity: toThousandths(line.quantity) }] : [];
  });
  // As `addToCart` would fill an empty cart: each line has what the earlier ones leave.
  const available: SaleLine[] = [];
  const items = lines.map((line) => {
    const { product } = line;
    const problem = lineProblem<ProductRow>(line, takenByLines(available));
    const quantity = floorToStep(Math.min(line.quantity, roomFor(product, available)), product.step);
    if (quantity > 0) available.push({ product, quantity });
    return {
      product: presentSummary(product, terms),
      quantity: fromThousandths(line.quantity),
      problem: presentProblem(line, problem && { ...problem, available: quantity }, terms.language),
    };
  });
  const priced = priceCart(available, terms);
  const { delivery } = link;
  return {
    items,
    deleted: link.lines.filter((line) => !onSale(line)).map(({ name }) => inLanguage(name, terms.language)),
    subtotal: priced.subtotal,
    discount: presentBestDiscount(priced, terms),
    total: priced.total,
    currency: terms.currency.code,
    // The ID number, the phone and the street are only for someone who goes on to checkout.
    recipient: delivery && {
      name: `${delivery.beneficiary_name} ${delivery.beneficiary_lastname}`,
      place: `${delivery.municipality}, ${delivery.province}`,
    },
    expires_at: link.expiresAt.toISOString(),
    ordered: await orderedFrom(db, link.id),
    has_other_lines: await hasOtherLines(db, owner, link),
  };
}

/** Someone who took the link as a guest and then logged in has its lines already, under another key. */
async function linesToAdd(
  tx: Db,
  owner: string,
  { id, lines }: SharedCartRow,
): Promise<SharedCartRow["lines"]> {
  const isTaken = and(eq(sharedCartUses.taker, owner), eq(sharedCartUses.sharedCartId, id));
  if ((await tx.$count(sharedCartUses, isTaken)) === 0) return lines;
  const held = await cartQuantities(tx, owner);
  return lines.filter(({ product_id, quantity }) => (held.get(product_id) ?? 0) < toThousandths(quantity));
}

export function takeLink(
  db: Db,
  owner: string,
  { token, ownLines }: { token: string; ownLines: "keep" | "replace" | undefined },
  terms: VisitorTerms,
): Promise<FilledCart> {
  return db.transaction(async (tx) => {
    const cartId = await lockCart(tx, owner, terms.now);
    const link = await findLink(tx, token, terms.now);
    if (!ownLines && (await hasOtherLines(tx, owner, link)))
      throw fieldRefusal("own_lines", sharedCartMessages.chooseOwnLines);
    if (ownLines !== "keep") await clearCart(tx, cartId);
    await setRepeatedOrder(tx, cartId, null, null);
    const found = await productsOf(tx, link);
    const outdated = link.lines.filter((line) => hasOtherUnit(line, found.get(line.product_id)));
    const lines = (await linesToAdd(tx, owner, link)).filter((line) => !outdated.includes(line));
    const cart = await addToCart(tx, owner, { key: token, lines }, terms);
    const shared = new Set(link.lines.map(({ product_id }) => product_id));
    if (!cart.data.some(({ product }) => shared.has(product.id)))
      throw fieldRefusal("cart", sharedCartMessages.nothingLeft);
    await tx
      .insert(sharedCartUses)
      .values({ sharedCartId: link.id, taker: owner })
      .onConflictDoUpdate({ target: sharedCartUses.taker, set: { sharedCartId: link.id } });
    const { language } = terms;
    const notes = outdated.map(({ name }) => saleMessages.otherUnit(inLanguage(name, language))[language]);
    return { ...cart, shortages: [...cart.shortages, ...notes] };
  });
}
