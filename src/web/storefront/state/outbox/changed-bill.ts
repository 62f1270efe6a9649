import type { CartItem } from "#contract/cart.ts";
import type { Currency } from "#contract/currencies.ts";
import { shownUnitPrice } from "#domain/money/shown-price.ts";
import type { Bill } from "../checkout/bill.ts";
import type { WaitingOrder } from "./outbox.ts";

/** The order's bill as the store's refusal has it, with each line saying what has changed. */
export function changedBill({ bill, question }: WaitingOrder, currencies: Currency[]): Bill {
  const quote = question?.data ?? bill.quote;
  const currency = currencies.find(({ short_name }) => short_name === quote.currency) ?? bill.currency;
  const items = quote.items.map(({ product, quantity, problem }): CartItem => {
    const seen = bill.quote.items.find((item) => item.product.id === product.id);
    const agreed = seen && shownUnitPrice(seen);
    const isRepriced =
      quote.currency === bill.quote.currency && agreed !== shownUnitPrice({ product, quantity });
    const available = question?.unavailableProducts?.find(({ id }) => id === product.id)?.available;
    return {
      product,
      quantity,
      previous_price: isRepriced ? agreed : undefined,
      problem:
        problem ??
        (available === undefined ? undefined : { kind: available ? "too_few" : "sold_out", available }),
    };
  });
  const { shipping, total } = question?.data ?? bill;
  return { quote: { ...quote, items }, currency, shipping, total };
}
