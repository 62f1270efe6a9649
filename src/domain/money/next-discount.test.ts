import fc from "fast-check";
import { expect, test } from "vitest";
import { ONE } from "../catalog/quantity.ts";
import type { DiscountRule } from "./discounts.ts";
import { nextDiscount } from "./next-discount.ts";
import { priceCart } from "./pricing.ts";

const NOW = new Date("2026-06-15T12:00:00Z");

const goods = (price: number) => ({
  product: { id: 1, categoryId: 1, price, salePrice: null, saleStartsAt: null, saleEndsAt: null, tiers: [] },
  quantity: ONE,
});

function from(minimumOrder: number, kind: DiscountRule["kind"], value: number, fields = {}): DiscountRule {
  const always = { startsAt: null, endsAt: null, isActive: true };
  return {
    id: minimumOrder,
    appliesTo: "cart",
    kind,
    value,
    minimumOrder,
    targetIds: [],
    ...always,
    ...fields,
  };
}

const termsWith = (discounts: DiscountRule[], exchangeRate = "1") => ({
  discounts,
  exchangeRate,
  now: NOW,
  priceStep: 1,
  mainStep: 1,
  isMain: exchangeRate === "1",
});

const LADDER = [from(4000, "fixed", 300), from(10_000, "percent", 1000)];

test.each([
  ["the nearest step", 1728, LADDER, [2272, 300]],
  ["the step after one that is met", 4000, LADDER, [6000, 1000]],
  ["none at the top", 10_000, LADDER, null],
  [
    "none that a growing percentage beats",
    3000,
    [from(1000, "percent", 1000), from(5000, "fixed", 400)],
    null,
  ],
  ["none that has ended", 1000, [from(4000, "fixed", 300, { endsAt: new Date(0) })], null],
  [
    "none on goods that the cart lacks",
    1000,
    [from(4000, "fixed", 300, { appliesTo: "product", targetIds: [2] })],
    null,
  ],
  ["never a code", 1000, [from(4000, "fixed", 300, { code: "SECRETO" })], null],
])("names %s", (_, subtotal, discounts, expected) => {
  const next = nextDiscount([goods(subtotal)], termsWith(discounts));
  expect(next && [next.missing, next.amount]).toEqual(expected);
});

test("both amounts are in the shopper's currency", () => {
  expect(nextDiscount([goods(1000)], termsWith(LADDER, "400"))).toMatchObject({
    missing: 1_200_000,
    amount: 120_000,
  });
});

test("passes over a discount that the shopper's code beats, with the delivery that it makes free", () => {
  const coupon = from(0, "fixed", 100, { code: "ENVIO", freeDelivery: true });
  const missingWith = (delivery: number) =>
    nextDiscount([goods(1000)], termsWith(LADDER), { coupon, delivery })?.missing;
  expect([missingWith(0), missingWith(300)]).toEqual([3000, 9000]);
});

test("adding what is missing earns exactly what was said", () => {
  const rule = fc
    .tuple(
      fc.integer({ min: 1, max: 20_000 }),
      fc.constantFrom("fixed" as const, "percent" as const),
      fc.integer({ min: 1, max: 3000 }),
    )
    .map((fields) => from(...fields));
  const rules = fc.uniqueArray(rule, { minLength: 1, maxLength: 4, selector: ({ id }) => id });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10_000 }), rules, (subtotal, discounts) => {
      const next = nextDiscount([goods(subtotal)], termsWith(discounts));
      fc.pre(next !== null);
      const { best } = priceCart([goods(subtotal + next.missing)], termsWith(discounts));
      expect(best).toMatchObject({ amount: next.amount, discount: { id: next.discount.id } });
    }),
    { seed: 7 },
  );
});
