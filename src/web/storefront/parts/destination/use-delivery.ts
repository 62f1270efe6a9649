import { type Standing, standingOf } from "#domain/money/thresholds.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useCart } from "../../state/cart/use-cart.ts";
import { totalInMain } from "../../state/checkout/price-locally.ts";
import { useStore } from "../../state/store-data.ts";
import { useDestination } from "./use-destination.ts";

export interface Delivery extends ReturnType<typeof useDestination> {
  /** Why nothing can go there now. */
  refusal?: string;
  /** Only when the delivery has a price. */
  standing?: Standing;
}

/** The shopper's destination, and how their cart stands with it. */
export function useDelivery(): Delivery {
  const { noDay } = useTexts().delivery;
  const { currency } = useStore();
  const { items, total, discount } = useCart();
  const known = useDestination();
  if (!known.destination) return known;
  const { price, offer, cart_rules } = known.destination;
  const refusal = known.destination.refusal ?? (offer?.days?.length === 0 ? noDay : undefined);
  if (refusal || price === undefined) return { ...known, refusal };
  const { code, free_delivery } = discount?.discount ?? {};
  // The page has no rule for a code, and must not promise what only the goods without it reach.
  const goods = { shown: total, inMain: code ? 0 : totalInMain(items, total, currency, cart_rules) };
  return { ...known, standing: standingOf(offer, free_delivery ? 0 : price, goods, currency.exchange_rate) };
}
