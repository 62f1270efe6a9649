import type { BestDiscount } from "#contract/discounts.ts";
import { type Items, missingForCode, priceWithCode } from "#domain/money/code-pricing.ts";
import { priceCart } from "#domain/money/pricing.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import { standingAt } from "#server/terms/schedules/standing.ts";
import { chosenPlace } from "../destination/choice.ts";
import { deliveryTo } from "../destination/describe.ts";
import { presentNextDiscount } from "../offers/next-discount.ts";
import type { OfferedCode } from "./held-code.ts";
import { presentWithCode } from "./verdicts.ts";

/** A cart's discount before checkout. A code competes with the delivery to the place that the shopper has chosen, if any. */
export function cartDiscount(
  shelf: Shelf,
  visitor: Visitor,
  items: Items,
  offered: OfferedCode | undefined,
): BestDiscount {
  const { catalog, terms } = shelf;
  const place = offered && chosenPlace(visitor, catalog.terms);
  const delivery = place ? deliveryTo(place, shelf) : undefined;
  const coupon = offered?.fault ? undefined : offered?.coupon;
  const { priced } = priceWithCode(terms, coupon, (tried) => {
    const standing = delivery && standingAt(delivery, catalog.terms.schedules, items, tried);
    return { priced: priceCart(items, tried, standing?.shipping) };
  });
  // The code's own verdict says what it lacks, and a free delivery to no place yet cannot be weighed.
  const isUndecided =
    coupon && (missingForCode(items, terms, coupon) > 0 || (coupon.freeDelivery && !delivery));
  const rival = coupon && { coupon, delivery: delivery?.amount ?? 0 };
  const next = isUndecided ? undefined : presentNextDiscount(items, terms, rival);
  return { ...presentWithCode(priced, terms, offered), next };
}
