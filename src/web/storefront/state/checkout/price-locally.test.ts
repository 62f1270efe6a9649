import fc from "fast-check";
import { expect, test } from "vitest";
import type { CartRule } from "#contract/discounts.ts";
import { conversionOf, convert, convertPrice, shareOf } from "#domain/money/money.ts";
import { shownTotal } from "#domain/money/shown-price.ts";
import { priceLocally } from "./price-locally.ts";

const NOW = new Date("2026-01-10T12:00:00Z");

/** As a browser saved it before currencies had a price step. */
const at = (exchange_rate: string) => ({ short_name: "", main: false, exchange_rate });

function line(id: number, price: number, quantity = 1) {
  return {
    quantity,
    product: { id, slug: "", name: "", price, computed_price: price, images: [], in_stock: true },
  };
}

function rule(applies_to: "cart" | "category", fields: Partial<CartRule>): CartRule {
  const discount = { id: 1, name: "", description: "", applies_to, is_active: true, minimum_order_amount: 0 };
  return { discount, kind: "percent", value: 1000, minimum: 1000, product_ids: [], ends_at: null, ...fields };
}

test("a discount counts from its minimum, for its products, until it ends", () => {
  const totalWith = (only: CartRule) =>
    priceLocally([line(1, 600, 2), line(2, 300)], {
      rules: [only],
      itemsRate: "1",
      currency: at("400"),
      now: NOW,
    }).total;
  expect(totalWith(rule("cart", {}))).toBe(540_000);
  expect(totalWith(rule("cart", { minimum: 1501 }))).toBe(600_000);
  expect(totalWith(rule("cart", { ends_at: NOW.toISOString() }))).toBe(600_000);
  expect(totalWith(rule("category", { kind: "fixed", value: 100, product_ids: [1] }))).toBe(520_000);
});

const inCurrency = (price: number, rate: string, quantity = 1) => {
  const item = line(1, convertPrice(price, conversionOf(at(rate))), quantity);
  return { ...item, product: { ...item.product, main_price: price } };
};

test("350.00 CUP, seen as 0.88 USD, is 350.00 CUP again", () => {
  const terms = { rules: [], itemsRate: "0.0025", currency: at("1"), now: NOW };
  expect(priceLocally([inCurrency(350_00, "0.0025")], terms)).toMatchObject({
    items: [{ product: { computed_price: 350_00 } }],
    total: 350_00,
  });
});

const rates = fc.constantFrom("0.0025", "0.002040816326530612244898", "0.92", "1", "1.15", "367.5", "490");
const cents = fc.integer({ min: 0, max: 1e7 });

test("from any currency to any other, the total is the one that the store will ask", () => {
  const property = fc.property(
    cents,
    fc.integer({ min: 1, max: 40 }),
    rates,
    rates,
    (price, quantity, itemsRate, exchangeRate) => {
      const rules = [rule("cart", { minimum: price * quantity })];
      const { total } = priceLocally([inCurrency(price, itemsRate, quantity)], {
        rules,
        itemsRate,
        currency: at(exchangeRate),
        now: NOW,
      });
      const subtotal = convertPrice(price, conversionOf(at(exchangeRate))) * quantity;
      expect(total).toBe(subtotal - shareOf(subtotal, 1000));
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a line that an earlier release saved keeps the price that it was shown at", () => {
  const property = fc.property(cents, rates, (price, rate) => {
    const shown = convert(price, rate);
    const terms = { rules: [], itemsRate: rate, currency: at(rate), now: NOW };
    expect(priceLocally([line(1, shown)], terms).total).toBe(shown);
  });
  fc.assert(property, { seed: 1 });
});

test("a tier is converted with the other prices, so the lines add up to the total", () => {
  const { product } = line(1, 65);
  const cans = { quantity: 10, product: { ...product, tiers: [{ from: 10, price: 55 }] } };
  const terms = { rules: [], itemsRate: "1", currency: at("400"), now: NOW };
  const { items, total } = priceLocally([cans, line(2, 568, 0.3)], terms);
  expect(items.map(shownTotal)).toEqual([2200_00, 681_60]);
  expect(total).toBe(2881_60);
});
