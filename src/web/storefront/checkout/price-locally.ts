import type { CartItem } from "#contract/cart.ts";
import type { Quote } from "#contract/checkout.ts";
import type { CartRule } from "#contract/discounts.ts";
import { convert, convertBack } from "#domain/money.ts";
import { priceCart } from "#domain/pricing.ts";

interface Terms {
  rules: CartRule[];
  /** The rate of the currency that the items are priced in. */
  itemsRate: string;
  currency: string;
  exchangeRate: string;
  now: Date;
}

/** Prices a cart with no connection, by the function that will price its order. */
export function priceLocally(
  items: CartItem[],
  { rules, itemsRate, currency, exchangeRate, now }: Terms,
): Quote {
  const inMain = (amount: number): number => convertBack(amount, itemsRate);
  const reprice = (amount: number): number => convert(inMain(amount), exchangeRate);
  const discounts = rules.map(({ discount, kind, value, minimum, product_ids, ends_at }) => ({
    id: discount.id,
    appliesTo: discount.applies_to === "cart" ? ("cart" as const) : ("product" as const),
    kind,
    value,
    minimumOrder: minimum,
    targetIds: product_ids,
    isActive: true,
    startsAt: null,
    endsAt: ends_at ? new Date(ends_at) : null,
    shown: { ...discount, minimum_order_amount: convert(minimum, exchangeRate) },
  }));
  const noSale = { categoryId: null, salePrice: null, saleStartsAt: null, saleEndsAt: null };
  const lines = items
    .filter(({ problem }) => !problem)
    .map(({ product, quantity }) => ({
      quantity,
      product: { ...noSale, id: product.id, price: inMain(product.computed_price) },
    }));
  const { subtotal, best, total } = priceCart(lines, { discounts, exchangeRate, now });
  return {
    items: items.map(({ product, quantity, problem }) => ({
      quantity,
      problem,
      product: { ...product, price: reprice(product.price), computed_price: reprice(product.computed_price) },
    })),
    subtotal,
    discount: { amount: best?.amount ?? 0, discount: best?.discount.shown ?? null },
    shipping: null,
    total,
    currency,
  };
}
