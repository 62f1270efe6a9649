import type { CartLineInput } from "#contract/cart.ts";
import type { CartRule } from "#contract/discounts.ts";
import { fitsUnit, toThousandths } from "#domain/catalog/quantity.ts";
import type { Items } from "#domain/money/code-pricing.ts";
import { covers, fitsPrice, isRunning, lowersShelfPrice } from "#domain/money/discounts.ts";
import { inLanguage } from "#domain/text/language.ts";
import { catalogMessages } from "#server/catalog/products/messages.ts";
import { soldAsMessages } from "#server/catalog/products/sold-as-messages.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { presentDiscount } from "#server/terms/discounts/present.ts";
import type { DiscountRow } from "#server/terms/discounts/tables.ts";

/** A category is given as its products, since a cart's lines do not name their categories. */
export function cartRule({ catalog, terms }: Shelf, rule: DiscountRow): CartRule {
  return {
    discount: presentDiscount(rule, terms),
    kind: rule.kind,
    value: rule.value,
    minimum: rule.minimumOrder,
    product_ids:
      rule.appliesTo === "cart"
        ? []
        : catalog.products
            .filter(
              (product) => covers(rule, product, terms.categoryParents) && fitsPrice(rule, product.price),
            )
            .map(({ id }) => id),
    ends_at: rule.endsAt?.toISOString() ?? null,
  };
}

export function cartRules(shelf: Shelf): CartRule[] {
  const { discounts, now } = shelf.terms;
  return discounts
    .filter((rule) => isRunning(rule, now) && !lowersShelfPrice(rule))
    .map((rule) => cartRule(shelf, rule));
}

export function itemsNamed({ catalog, terms }: Shelf, lines: CartLineInput[]): Items {
  return lines.map(({ product_id, quantity }, position) => {
    const product = catalog.byId.get(product_id);
    if (!product) throw fieldRefusal(`cart_items.${position}.product_id`, catalogMessages.unknownProduct);
    const line = { product, quantity: toThousandths(quantity) };
    if (fitsUnit(line.quantity, product.unit)) return line;
    const text = soldAsMessages.notWhole(inLanguage(product.name, terms.language), line.quantity);
    throw fieldRefusal(`cart_items.${position}.quantity`, text);
  });
}
