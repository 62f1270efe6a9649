import type { CartRule } from "#contract/discounts.ts";
import { covers, fitsPrice, isRunning, lowersShelfPrice } from "#domain/money/discounts.ts";
import type { Shelf } from "#server/catalog/shelf/shelf.ts";
import { presentDiscount } from "#server/terms/discounts/present.ts";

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
