import type { CartItem } from "#contract/cart.ts";
import type { Quote } from "#contract/checkout.ts";
import type { CartRule } from "#contract/discounts.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import type { CurrencyRate } from "#domain/money/money.ts";
import { conversionOf, convert, convertBack, convertPrice } from "#domain/money/money.ts";
import { priceCart } from "#domain/money/pricing.ts";

interface Terms {
  rules: CartRule[];
  /** The rate of the currency that the items are priced in. */
  itemsRate: string;
  currency: Omit<CurrencyRate, "id"> & { short_name: string };
  now: Date;
}

/** Prices a cart with no connection, by the function that will price its order. */
export function priceLocally(items: CartItem[], { rules, itemsRate, currency, now }: Terms): Quote {
  const into = conversionOf(currency);
  // A line has no `main_price` in the main currency, or in a cart that was saved before lines had one.
  const inMain = (product: CartItem["product"]): number =>
    product.main_price ?? convertBack(product.computed_price, itemsRate);
  const discounts = rules.map(({ discount, kind, value, minimum, product_ids, ends_at }) => ({
    id: discount.id,
    appliesTo: discount.applies_to === "cart" ? ("cart" as const) : ("product" as const),
    kind,
    value,
    minimumOrder: minimum,
    targetIds: product_ids,
    isActive: true,
    code: discount.code,
    freeDelivery: discount.free_delivery,
    startsAt: null,
    endsAt: ends_at ? new Date(ends_at) : null,
    shown: { ...discount, minimum_order_amount: convert(minimum, into.exchangeRate) },
  }));
  const noSale = { categoryId: null, salePrice: null, saleStartsAt: null, saleEndsAt: null };
  const lines = items
    .filter(({ problem }) => !problem)
    .map(({ product, quantity }) => ({
      quantity: toThousandths(quantity),
      product: {
        ...noSale,
        id: product.id,
        price: inMain(product),
        tiers: (product.tiers ?? []).map(({ from, price, main_price = price }) => ({
          from: toThousandths(from),
          price: main_price,
        })),
      },
    }));
  // The lines come at their shelf prices, so the main currency's step has nothing left to round.
  const { subtotal, best, total } = priceCart(lines, { ...into, mainStep: 1, discounts, now });
  return {
    items: items.map(({ product, quantity, problem }) => {
      const price = convertPrice(inMain(product), into);
      const tiers = product.tiers?.map(({ from, price, main_price = price }) => ({
        from,
        price: convertPrice(main_price, into),
        main_price,
      }));
      // A bill shows only what is charged, so the price before a reduction is not worked out.
      return { quantity, problem, product: { ...product, price, computed_price: price, tiers } };
    }),
    subtotal,
    discount: { amount: best?.amount ?? 0, discount: best?.discount.shown ?? null },
    shipping: null,
    total,
    currency: currency.short_name,
  };
}

/** What `total`, a cart's goods after discounts in `currency`, comes to in the main one. */
export function totalInMain(
  items: CartItem[],
  total: number,
  currency: Omit<CurrencyRate, "id">,
  rules: CartRule[] = [],
): number {
  if (currency.main) return total;
  const main = { short_name: "", main: true, exchange_rate: "1" };
  return priceLocally(items, { rules, itemsRate: currency.exchange_rate, currency: main, now: new Date() })
    .total;
}
