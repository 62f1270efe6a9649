import type { CartLineInput } from "#contract/cart.ts";
import type { BestDiscount } from "#contract/discounts.ts";
import { priceCart } from "#domain/money/pricing.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import type { Shelf } from "#server/catalog/shelf/shelf.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { presentBestDiscount } from "#server/terms/discounts/present.ts";

export function bestDiscountFor({ catalog, terms }: Shelf, lines: CartLineInput[]): BestDiscount {
  const items = lines.map(({ product_id, quantity }, position) => {
    const product = catalog.byId.get(product_id);
    if (!product) throw fieldRefusal(`cart_items.${position}.product_id`, catalogMessages.unknownProduct);
    return { product, quantity };
  });
  return presentBestDiscount(priceCart(items, terms), terms);
}
