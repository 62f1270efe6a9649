import type { ChatCandidate, ChatReading } from "#contract/admin/selling.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { isArrangement, isSignature, sharesWord } from "#domain/shopping-list/arrangements.ts";
import { namesGoods } from "#domain/shopping-list/goods.ts";
import { takePhones } from "#domain/shopping-list/phones.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import { wantedOf } from "#server/shopping/lists/candidates.ts";
import { type MatchedItem, matchList } from "#server/shopping/lists/review.ts";
import { presentForSale } from "./sale-products.ts";

/** The shop's list reader, for staff: it knows no cart, and leaves a shortage to the order's quote. */

function candidateOf(product: Sellable, item: MatchedItem, shelf: Shelf): ChatCandidate {
  const { quantity, isDoubtful } = wantedOf(product, item);
  const lacksWeight = product.unit !== "each" && !item.amount;
  const isGuess = product === item.products[0] && (item.isWeak || item.ignored !== undefined);
  return {
    product: presentForSale(product, shelf),
    quantity: fromThousandths(quantity),
    doubts: [
      ...(isGuess ? ["product" as const] : []),
      ...(isDoubtful || lacksWeight ? ["quantity" as const] : []),
    ],
  };
}

/** Staff choose among these with one tap, so the search's far-fetched guesses are dropped. */
function withLikelyProducts(item: MatchedItem): MatchedItem {
  if (item.isProposed || item.isFound) return item;
  const products = item.products.filter(({ name }) => sharesWord(item.query, `${name.es} ${name.en ?? ""}`));
  return { ...item, products };
}

/** The search forgives typos, and so finds "pavo" for "pago con 5000". */
const isArranging = ({ products, written }: MatchedItem): boolean =>
  isArrangement(written) && !products.some(({ name }) => sharesWord(written, name.es) || namesGoods(written));

export async function readChat(db: Db, shelf: Shelf, text: string): Promise<ChatReading> {
  const { phones, rest } = takePhones(text);
  const { matches, leftOut } = await matchList(db, shelf, { text: rest });
  const items = matches.map(withLikelyProducts);
  const listed = items.filter((item) => !isArranging(item));
  const isNoItem = (item: MatchedItem): boolean =>
    isArranging(item) || (item.products.length === 0 && isSignature(item, listed, rest));
  return {
    items: items
      .filter((item) => !isNoItem(item))
      .map((item) => ({
        written: item.written,
        query: item.query,
        is_asked: item.isAsked,
        is_proposed: item.isAsked && item.isProposed && item.amount?.doubt !== "heading",
        candidates: item.products.map((product) => candidateOf(product, item, shelf)),
      })),
    left_out: [...leftOut, ...items.filter(isNoItem).map(({ written }) => written)],
    phones: phones
      .filter(({ number }) => number !== shelf.catalog.terms.settings.phone)
      .map(({ number, isSender }) => ({ number, is_sender: isSender })),
  };
}
