import fc from "fast-check";
import { expect, test } from "vitest";
import { ONE } from "../catalog/quantity.ts";
import { deliveryPrice } from "./delivery-price.ts";
import type { DiscountRule } from "./discounts.ts";
import { type Conversion, convertPrice } from "./money.ts";
import { type PriceableProduct, priceCart, unitPrice } from "./pricing.ts";
import { loweringTiers } from "./shown-price.ts";
import { stepEffect } from "./step-effect.ts";

const PESOS: Conversion = { exchangeRate: "490", priceStep: 5_00, isMain: false };
const MAIN: Conversion = { exchangeRate: "1", priceStep: 5_00, isMain: true };

function product(price: number, salePrice: number | null = null): PriceableProduct {
  return { id: 1, categoryId: 1, price, salePrice, saleStartsAt: null, saleEndsAt: null, tiers: [] };
}

function termsWith(into: Conversion, ...rules: Partial<DiscountRule>[]) {
  const usual = { id: 1, appliesTo: "product", kind: "percent", value: 500, minimumOrder: 0 } as const;
  const discounts = rules.map((rule) => ({
    ...usual,
    targetIds: [1],
    isActive: true,
    startsAt: null,
    endsAt: null,
    ...rule,
  }));
  return { ...into, mainStep: into.isMain ? into.priceStep : 1, discounts, now: new Date(0) };
}

test("0.58 USD at 490 is 285 CUP, in one rounding, and never nothing", () => {
  expect([58, 0].map((price) => convertPrice(price, PESOS))).toEqual([285_00, 0]);
  // 282.496 would be 282.50 to the cent, and then 285.
  expect(convertPrice(100, { ...PESOS, exchangeRate: "282.496" })).toBe(280_00);
  expect(convertPrice(1, { ...PESOS, priceStep: 50_00 })).toBe(50_00);
});

test("in the main currency only a percentage off is rounded", () => {
  const priceOf = (item: PriceableProduct, ...rules: Partial<DiscountRule>[]) =>
    unitPrice(item, termsWith(MAIN, ...rules));
  expect(priceOf(product(299_00), {})).toMatchObject({ regular: 299_00, computed: 285_00, percentOff: 5 });
  expect(priceOf(product(299_00, 283_50)).computed).toBe(283_50);
  expect(priceOf(product(299_00), { kind: "fixed", value: 1_25 }).computed).toBe(297_75);
  expect(priceOf(product(284_00), { value: 10 })).toMatchObject({ computed: 284_00, percentOff: 0 });
  expect(priceOf(product(8_00), { value: 9000 }).computed).toBe(5_00);
  expect(priceOf(product(8_00), { value: 10_000 }).computed).toBe(0);
});

test("a sale or a tier that rounds to the price before it is no reduction", () => {
  const shown = unitPrice(product(59, 58), termsWith({ ...PESOS, priceStep: 50_00 }));
  expect(shown).toMatchObject({ regular: 300_00, computed: 300_00, percentOff: 0 });
  const tiers = [300_00, 250_00, 250_00].map((price, from) => ({ from, price }));
  expect(loweringTiers({ computed_price: 300_00, tiers })).toEqual([tiers[1]]);
});

test("a fixed discount is rounded, and gives nothing away", () => {
  const totalWith = (rule: Partial<DiscountRule>) =>
    priceCart([{ product: product(33), quantity: 3 * ONE }], termsWith(PESOS, { kind: "fixed", ...rule }))
      .total;
  expect(totalWith({ appliesTo: "cart", value: 10 })).toBe(480_00 - 50_00);
  expect(totalWith({ appliesTo: "cart", value: 98 })).toBe(5_00);
  expect(totalWith({ appliesTo: "cart", value: 99 })).toBe(0);
});

test("delivery is rounded, unless it was set by hand or in the main currency", () => {
  const priceIn = (id: number, main: boolean) =>
    deliveryPrice(
      [
        {
          province: "P",
          price: 258,
          manual_prices: [{ currency_id: 3, value: 1234 }],
          municipalities: [{ name: "M", price: null, manual_prices: [] }],
        },
      ],
      { province: "P", municipality: "M" },
      { id, main, exchange_rate: main ? "1" : "490", price_step: 5_00 },
    );
  expect([priceIn(1, true), priceIn(2, false), priceIn(3, false)]).toEqual(
    [258, 1265_00, 1234].map((amount) => ({ amount })),
  );
});

test("no step makes a reduced price dearer, or goods free", () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 3000 }),
    fc.record({
      appliesTo: fc.constantFrom("product" as const, "cart" as const),
      kind: fc.constantFrom("percent" as const, "fixed" as const),
      minimumOrder: fc.constantFrom(0, 1),
    }),
    fc.integer({ min: 1, max: 99 }),
    fc.constantFrom(MAIN, PESOS, { ...PESOS, exchangeRate: "0.92" }),
    fc.constantFrom(5, 1_00, 5_00, 100_00),
    (price, rule, percent, into, priceStep) => {
      const value = rule.kind === "fixed" ? Math.floor((price * percent) / 100) : Math.min(percent, 50) * 100;
      const terms = termsWith({ ...into, priceStep }, { ...rule, value });
      const { lines, total } = priceCart([{ product: product(price), quantity: ONE }], terms);
      const [{ unitPrice: shown }] = lines as [(typeof lines)[number]];
      expect(total).toBeGreaterThan(0);
      expect(shown.computed).toBeLessThanOrEqual(shown.regular);
      if (shown.computed === shown.regular) expect(shown.percentOff).toBe(0);
      if (!into.isMain) expect(shown.computed % priceStep).toBe(0);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a step that moves a price by over a tenth is too coarse for it", () => {
  expect(stepEffect(58, PESOS)).toMatchObject({ toTheCent: 284_20, onStep: 285_00, isLarge: false });
  expect(stepEffect(3, { ...PESOS, priceStep: 10_00 })).toMatchObject({ onStep: 10_00, isLarge: true });
});
