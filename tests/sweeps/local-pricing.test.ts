/** A browser with no connection must ask for the total that the store will. */

import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Quote } from "#contract/checkout.ts";
import type { CheckoutStart } from "#contract/checkout-page.ts";
import { shownTotal } from "#domain/money/shown-price.ts";
import { currencies } from "#server/terms/currencies/tables.ts";
import { discounts } from "#server/terms/discounts/tables.ts";
import { deliverySchedules } from "#server/terms/schedules/tables.ts";
import { addCurrency, addDiscount, addProduct, putInCart } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { createApiClient } from "#web/api/client.ts";
import { billFor } from "#web/storefront/state/checkout/bill.ts";
import { loadCheckout } from "#web/storefront/state/checkout/load-checkout.ts";
import { priceLocally } from "#web/storefront/state/checkout/price-locally.ts";

const store = await startTestStore();
const CODES = ["USD", "CUP", "EUR"];
await addCurrency(store, "CUP", "367.5");
await addCurrency(store, "EUR", "0.925");

const lines = fc.array(
  fc.record({
    price: fc.integer({ min: 10, max: 900 }),
    saleOff: fc.option(fc.integer({ min: 1, max: 9 })),
    tierOff: fc.integer({ min: 1, max: 9 }),
    quantity: fc.constantFrom(0.5, 1, 2.5, 3, 12),
  }),
  { minLength: 1, maxLength: 3 },
);
const rules = fc.array(
  fc.record({
    appliesTo: fc.constantFrom("cart" as const, "product" as const),
    kind: fc.constantFrom("percent" as const, "fixed" as const),
    value: fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 3000 })),
    minimumOrder: fc.constantFrom(0, 1, 1000),
  }),
  { maxLength: 3 },
);
const step = fc.constantFrom(1, 5, 25, 1_00, 5_00, 50_00);
const figures = ({ items, subtotal, discount, total }: Quote) => [
  items.map(shownTotal),
  subtotal,
  discount.amount,
  total,
];

test("with any price steps, a cart seen in one currency is priced in each as the store prices it", async () => {
  const property = fc.asyncProperty(lines, rules, fc.tuple(step, step, step), async (lines, rules, steps) => {
    for (const [place, code] of CODES.entries())
      await store.db.update(currencies).set({ priceStep: steps[place] }).where(eq(currencies.code, code));
    await store.db.delete(discounts);
    const buyer = store.visitor();
    const targetIds: number[] = [];
    for (const { price, saleOff, tierOff, quantity } of lines) {
      const tiers = [{ from: 3, price: price - tierOff }];
      const fields = { price, salePrice: saleOff && price - saleOff, tiers, unit: "lb", step: 0.5 } as const;
      const product = await addProduct(store, "Queso", fields);
      targetIds.push(product.id);
      expect((await putInCart(buyer, product, quantity)).status).toBe(200);
    }
    for (const rule of rules) await addDiscount(store, { ...rule, targetIds });

    const starts: CheckoutStart[] = [];
    for (const currency_short_name of CODES) {
      await buyer.post("/api/currencies/change-currency", { currency_short_name });
      starts.push((await buyer.get("/api/checkout/start")).body.data);
    }
    expect(starts.map(({ quote }) => quote.currency)).toEqual(CODES);
    const cartRules = (await buyer.get("/api/cart-discount/rules")).body.data;
    const sides = starts.flatMap(({ quote, currencies }) =>
      currencies
        .filter(({ short_name }) => short_name === quote.currency)
        .map((currency) => ({ quote, currency })),
    );
    for (const seen of sides) {
      for (const { quote, currency } of sides) {
        const terms = {
          rules: cartRules,
          itemsRate: seen.currency.exchange_rate,
          currency,
          now: store.now(),
        };
        expect(figures(priceLocally(seen.quote.items, terms))).toEqual(figures(quote));
      }
    }

    // Each threshold lies at the goods' value, where the currencies' rounding decides.
    const edge = starts[0]?.quote.total ?? 0;
    await store.db.delete(deliverySchedules);
    const thresholds = { minimumOrder: edge + 1, freeFrom: Math.max(1, edge) };
    await store.db.insert(deliverySchedules).values({ zone: "23", weekdays: [], leadDays: 0, ...thresholds });
    const api = createApiClient(async (path) => Response.json((await buyer.get(path)).body));
    const place = { shipping_method: "home_shipping", province: "La Habana", municipality: "Playa" };
    // The last rule comes again as a code, a little better or with free delivery.
    const last = rules.at(-1);
    const coupon = last && rules.length > 1 ? "RIVAL" : undefined;
    if (last && coupon) {
      const freeDelivery = last.value % 2 === 0;
      await addDiscount(store, { ...last, value: last.value + 1, targetIds, code: coupon, freeDelivery });
      expect((await buyer.send("PUT", "/api/cart-code", { coupon })).status).toBe(200);
    }
    for (const currency_short_name of CODES) {
      await buyer.post("/api/currencies/change-currency", { currency_short_name });
      const bill = billFor({ ...place, payment: "" }, await loadCheckout(api));
      const { data } = await api.get<{ data: Quote }>("/api/checkout/quote", { ...place, coupon });
      expect([bill.shipping, bill.total, bill.toMinimum, bill.quote.discount.discount?.code]).toEqual([
        data.shipping,
        data.total,
        data.missing_for_minimum ?? 0,
        data.discount.discount?.code,
      ]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
}, 60_000);
