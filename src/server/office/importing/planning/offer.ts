import { zeroPriceOf } from "#domain/money/zero-price.ts";
import type { Localized } from "#domain/text/language.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { zeroMessages } from "../common/messages.ts";

type Offer = Pick<ProductRow, "price" | "salePrice" | "isPublished">;

/**
 * Other programs write 0 for "no price" and "no sale". So a zero gives a product away only if its row says that it is
 * free, or the product was already free by that price. `wanted` is the row laid over its product.
 */
export function settleZeros(
  wanted: Offer,
  saysFree: boolean | undefined,
  before: ProductRow | undefined,
): { offer: Offer & { isFree: boolean }; cautions: Localized[] } {
  const offer = { ...wanted };
  const cautions: Localized[] = [];
  const isMeant = (field: "price" | "salePrice"): boolean =>
    saysFree ?? Boolean(before?.isFree && before[field] === 0);

  if (offer.price === 0 && !isMeant("price")) {
    if (before?.price) {
      offer.price = before.price;
      cautions.push(zeroMessages.priceKept);
    } else if (offer.isPublished || !before) {
      offer.isPublished = false;
      cautions.push(zeroMessages.unpublished);
    }
  }
  if (offer.salePrice === 0 && !isMeant("salePrice") && offer.isPublished) {
    offer.salePrice = null;
    cautions.push(zeroMessages.noSale);
  }
  const zero = zeroPriceOf(offer);
  if (saysFree && !zero) cautions.push(zeroMessages.hasPrice);
  const isFree = zero !== undefined && isMeant(zero === "price" ? "price" : "salePrice");
  return { offer: { ...offer, isFree }, cautions };
}
