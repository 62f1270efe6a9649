import type { CartLineInput } from "#contract/cart.ts";
import type { BestDiscount } from "#contract/discounts.ts";
import { priceCart } from "#domain/pricing.ts";
import { catalogMessages } from "../catalog/messages.ts";
import type { Shelf } from "../catalog/shelf.ts";
import { fieldRefusal } from "../platform/http/refusal.ts";
import { presentBestDiscount } from "./present.ts";

export function bestDiscountFor({ catalog, terms }: Shelf, lines: CartLineInput[]): BestDiscount {
  const items = lines.map(({ product_id, quantity }, position) => {
    const product = catalog.byId.get(product_id);
    if (!product) throw fieldRefusal(`cart_items.${position}.product_id`, catalogMessages.unknownProduct);
    return { product, quantity };
  });
  return presentBestDiscount(priceCart(items, terms), terms);
}
