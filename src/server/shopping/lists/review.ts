import { setImmediate } from "node:timers/promises";
import type { ListCandidate, ListInput, ListReview } from "#contract/shopping-lists.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { Amount } from "#domain/shopping-list/amounts.ts";
import { packsFor } from "#domain/shopping-list/packs.ts";
import { type ListItem, readList } from "#domain/shopping-list/read-list.ts";
import { readWish } from "#domain/shopping-list/wish.ts";
import { MAX_LIST_ITEMS, MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { roomFor } from "#server/catalog/inventory/availability.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { productsById } from "#server/catalog/products/sellable.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import type { CartLine } from "../cart/lines.ts";
import { readCartLines } from "../cart/lines.ts";
import { cartRules } from "../offers/cart-discounts.ts";
import { type Match, matchWish, oneProductTest } from "./match.ts";
import { listMessages, PACK_NOTES } from "./messages.ts";

/** A new search keeps the item's amount, unless the search names one. */
function searchedAs(item: ListItem, typed: string | undefined): ListItem {
  const query = item.query
    .slice(0, MAX_SEARCH_LENGTH)
    .replace(/\p{Cs}$/u, "")
    .trim();
  if (!typed || typed === query) return { ...item, query };
  const wish = readWish(typed);
  return {
    ...wish,
    written: item.written,
    query: wish.query || typed,
    amount: wish.amount ?? (item.amount?.doubt === "heading" ? undefined : item.amount),
    isAsked: true,
  };
}

/** Why the product itself may not be the one meant. */
function warningsFor({ ignored, isWeak }: Match, isFirst: boolean, isRepeated: boolean): Localized[] {
  return [
    ...(ignored ? [listMessages.ignored(ignored)] : []),
    ...(isWeak && isFirst ? [listMessages.weak] : []),
    ...(isRepeated ? [listMessages.repeated] : []),
  ];
}

function presentCandidate(
  product: Sellable,
  amount: Amount | undefined,
  warnings: Localized[],
  inCart: CartLine[],
  terms: VisitorTerms,
): ListCandidate {
  const packs = packsFor(amount, product.name.es);
  const { quantity, note, isDoubtful = false } = packs;
  const held = fromThousandths(inCart.find((line) => line.product.id === product.id)?.quantity ?? 0);
  const room = fromThousandths(roomFor(product, inCart));
  const isShort = quantity > room;
  const notes = !isInStock(product)
    ? [listMessages.soldOut]
    : [
        ...warnings,
        note && (isDoubtful || !isShort) && PACK_NOTES[note](packs),
        isShort && listMessages.limited(room, quantity),
        held > 0 && listMessages.inCart(held),
      ];
  return {
    product: presentSummary(product, terms),
    quantity: Math.min(quantity, room),
    max_quantity: room,
    needs_check: room > 0 && (isDoubtful || isShort || warnings.length > 0),
    notes: notes.flatMap((text) => (text ? [text[terms.language]] : [])),
  };
}

export async function reviewList(db: Db, owner: string, shelf: Shelf, input: ListInput): Promise<ListReview> {
  const { catalog, terms } = shelf;
  const { items, leftOut } = readList(input.text, oneProductTest(catalog));
  if (items.length > MAX_LIST_ITEMS) throw fieldRefusal("text", listMessages.tooManyItems(items.length));
  const matches = [];
  for (const [position, item] of items.entries()) {
    const wish = searchedAs(item, input.searches?.[position]);
    matches.push({ ...wish, ...matchWish(shelf, wish) });
    // Other shoppers are served between one search and the next.
    await setImmediate();
  }
  // The catalogue in memory does not know how many are left.
  const current = await productsById(
    db,
    matches.flatMap(({ products }) => products.map(({ id }) => id)),
  );
  const inCart = await readCartLines(db, owner);
  const proposed = new Set<number>();
  return {
    items: matches.map((match) => {
      const { written, query, amount, products, isProposed, isAsked } = match;
      const candidates = products.map((product, at) => {
        const warnings = warningsFor(match, at === 0, proposed.has(product.id));
        return presentCandidate(current.get(product.id) ?? product, amount, warnings, inCart, terms);
      });
      const is_proposed =
        isAsked && isProposed && amount?.doubt !== "heading" && Boolean(candidates[0]?.quantity);
      if (is_proposed && products[0]) proposed.add(products[0].id);
      return { written, query, is_asked: isAsked, is_proposed, candidates };
    }),
    left_out: leftOut,
    currency: terms.currency.code,
    cart_rules: cartRules(shelf).map((rule) => ({
      ...rule,
      product_ids: rule.product_ids.filter((id) => current.has(id)),
    })),
  };
}
