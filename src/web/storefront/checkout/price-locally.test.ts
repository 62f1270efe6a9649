import fc from "fast-check";
import { expect, test } from "vitest";
import type { CartRule } from "#contract/discounts.ts";
import { convert } from "#domain/money.ts";
import { priceLocally } from "./price-locally.ts";

const NOW = new Date("2026-01-10T12:00:00Z");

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
      currency: "CUP",
      exchangeRate: "400",
      now: NOW,
    }).total;
  expect(totalWith(rule("cart", {}))).toBe(540_000);
  expect(totalWith(rule("cart", { minimum: 1501 }))).toBe(600_000);
  expect(totalWith(rule("cart", { ends_at: NOW.toISOString() }))).toBe(600_000);
  expect(totalWith(rule("category", { kind: "fixed", value: 100, product_ids: [1] }))).toBe(520_000);
});

test("a price stays as it was shown, and from a weaker currency converts as the store would", () => {
  const rates = fc.constantFrom("0.92", "1", "1.15", "367.5", "490");
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e7 }), rates, rates, (price, itemsRate, other) => {
      const shown = convert(price, itemsRate);
      const at = (exchangeRate: string) =>
        priceLocally([line(1, shown)], { rules: [], itemsRate, currency: "", exchangeRate, now: NOW }).total;
      expect(at(itemsRate)).toBe(shown);
      if (Number(itemsRate) >= 1) expect(at(other)).toBe(convert(price, other));
    }),
    { seed: 1 },
  );
});
