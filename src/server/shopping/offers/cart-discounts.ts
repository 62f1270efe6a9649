import type { CartLineInput } from "#contract/cart.ts";
import type { BestDiscount, CartRule } from "#contract/discounts.ts";
import { fitsUnit, toThousandths } from "#domain/catalog/quantity.ts";
import { covers, fitsPrice, isRunning, lowersShelfPrice } from "#domain/money/discounts.ts";
import { priceCart } from "#domain/money/pricing.ts";
import { inLanguage } from "#domain/text/language.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { soldAsMessages } from "#server/catalog/products/sold-as-messages.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { presentBestDiscount, presentDiscount } from "#server/terms/discounts/present.ts";

/** A category is given as its products, since a cart's lines do not name their categories. */
export function cartRules({ catalog, terms }: Shelf): CartRule[] {
  return terms.discounts
    .filter((rule) => isRunning(rule, terms.now) && !lowersShelfPrice(rule))
    .map((rule) => ({
      discount: presentDiscount(rule, terms),
      kind: rule.kind,
      value: rule.value,
      minimum: rule.minimumOrder,
      product_ids:
        rule.appliesTo === "cart"
          ? []
          : catalog.products
              .filter((product) => covers(rule, product) && fitsPrice(rule, product.price))
              .map(({ id }) => id),
      ends_at: rule.endsAt?.toISOString() ?? null,
    }));
}

export function bestDiscountFor({ catalog, terms }: Shelf, lines: CartLineInput[]): BestDiscount {
  const items = lines.map(({ product_id, quantity }, position) => {
    const product = catalog.byId.get(product_id);
    if (!product) throw fieldRefusal(`cart_items.${position}.product_id`, catalogMessages.unknownProduct);
    const line = { product, quantity: toThousandths(quantity) };
    if (fitsUnit(line.quantity, product.unit)) return line;
    const text = soldAsMessages.notWhole(inLanguage(product.name, terms.language), line.quantity);
    throw fieldRefusal(`cart_items.${position}.quantity`, text);
  });
  return presentBestDiscount(priceCart(items, terms), terms);
}
