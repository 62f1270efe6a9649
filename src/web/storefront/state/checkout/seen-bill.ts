import type { SeenBill } from "#contract/checkout.ts";
import { shownUnitPrice } from "#domain/money/shown-price.ts";
import type { Bill } from "./bill.ts";

/** The name is only for a line that leaves the cart, and the longest cart must still fit in a request. */
const NAME_LENGTH = 40;

/** The figures behind a total, so that the store can say which have changed. */
export function seenBill({ quote, currency, shipping }: Bill): SeenBill {
  return {
    rate: currency.exchange_rate,
    shipping: shipping ?? 0,
    discount: quote.discount.amount,
    lines: quote.items.map(({ product, quantity }) => [
      product.id,
      product.name.slice(0, NAME_LENGTH),
      quantity,
      shownUnitPrice({ product, quantity }),
    ]),
  };
}

/** From a posted form. The API checks the bill's shape. */
export function readSeenBill(posted = ""): unknown {
  try {
    return JSON.parse(posted);
  } catch {
    return undefined;
  }
}
