import { setImmediate } from "node:timers/promises";
import type { ListInput, ListReview } from "#contract/shopping-lists.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { type ListItem, readList } from "#domain/shopping-list/read-list.ts";
import { readWish } from "#domain/shopping-list/wish.ts";
import { MAX_LIST_ITEMS, MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { productsById } from "#server/catalog/products/sellable.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { readCartLines } from "../cart/lines.ts";
import { cartRules } from "../offers/cart-discounts.ts";
import { type Basket, presentCandidate } from "./candidates.ts";
import { type Match, matchWish, oneProductTest } from "./match.ts";
import { listMessages } from "./messages.ts";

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

export interface MatchedItem extends ListItem, Match {}

/** Each item of a list with the products that it may mean, as they are now. */
export async function matchList(
  db: Db,
  shelf: Shelf,
  input: ListInput,
): Promise<{ matches: MatchedItem[]; leftOut: string[] }> {
  const { items, leftOut } = readList(input.text, oneProductTest(shelf.catalog));
  if (items.length > MAX_LIST_ITEMS) throw fieldRefusal("text", listMessages.tooManyItems(items.length));

  const matches: MatchedItem[] = [];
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
  for (const match of matches)
    match.products = match.products.map((product) => current.get(product.id) ?? product);
  return { matches, leftOut };
}

export async function reviewList(db: Db, owner: string, shelf: Shelf, input: ListInput): Promise<ListReview> {
  const { terms } = shelf;
  const { matches, leftOut } = await matchList(db, shelf, input);
  const matched = new Set(matches.flatMap(({ products }) => products.map(({ id }) => id)));
  const basket: Basket = { inCart: await readCartLines(db, owner), proposed: [] };
  return {
    items: matches.map((match) => {
      const { written, query, amount, isProposed, isAsked, products } = match;
      const candidates = products.map((product, at) => {
        const isRepeated = basket.proposed.some((line) => line.product.id === product.id);
        const warnings = warningsFor(match, at === 0, isRepeated);
        return presentCandidate(product, match, warnings, basket, terms);
      });
      const quantity = toThousandths(candidates[0]?.quantity ?? 0);
      const is_proposed = isAsked && isProposed && amount?.doubt !== "heading" && quantity > 0;
      if (is_proposed && products[0]) basket.proposed.push({ product: products[0], quantity });
      return { written, query, is_asked: isAsked, is_proposed, candidates };
    }),
    left_out: leftOut,
    currency: terms.currency.code,
    cart_rules: cartRules(shelf).map((rule) => ({
      ...rule,
      product_ids: rule.product_ids.filter((id) => matched.has(id)),
    })),
  };
}
