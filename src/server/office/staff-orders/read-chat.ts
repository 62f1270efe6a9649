import type { ChatCandidate, ChatReading } from "#contract/admin/selling.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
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
  const isGuess = product === item.products[0] && (item.isWeak || item.ignored !== undefined);
  return {
    product: presentForSale(product, shelf),
    quantity: fromThousandths(quantity),
    doubts: [...(isGuess ? ["product" as const] : []), ...(isDoubtful ? ["quantity" as const] : [])],
  };
}

export async function readChat(db: Db, shelf: Shelf, text: string): Promise<ChatReading> {
  const { phones, rest } = takePhones(text);
  const { matches, leftOut } = await matchList(db, shelf, { text: rest });
  return {
    items: matches.map((item) => ({
      written: item.written,
      query: item.query,
      is_asked: item.isAsked,
      is_proposed: item.isAsked && item.isProposed && item.amount?.doubt !== "heading",
      candidates: item.products.map((product) => candidateOf(product, item, shelf)),
    })),
    left_out: leftOut,
    phones: phones
      .filter(({ number }) => number !== shelf.catalog.terms.settings.phone)
      .map(({ number, isSender }) => ({ number, is_sender: isSender })),
  };
}
