import fc from "fast-check";
import { expect, test } from "vitest";
import { pesoRate, pesoRateOfMoney } from "../money/peso-value.ts";
import { atRate, convertSale, figuresOf, marginOf, totalOf } from "./sale-value.ts";

test("the parts of a converted order add up to its price converted whole, each within a cent of its own", () => {
  const amount = fc.nat(10_000_000);
  const rates = fc.tuple(fc.bigInt(1n, 100_000n), fc.bigInt(1n, 100_000n));
  fc.assert(
    fc.property(
      fc.array(amount, { minLength: 1 }),
      amount,
      amount,
      rates,
      (goods, delivery, refund, rate) => {
        const total = goods.reduce((sum, each) => sum + each, delivery);
        const waived = Math.min(refund, total);
        const sale = convertSale(
          { lines: goods.map((each) => ({ goods: each, cost: null })), delivery, waived },
          rate,
        );
        expect(totalOf(figuresOf(sale))).toBe(atRate(total - waived, rate));
        for (const [at, line] of sale.lines.entries())
          expect(Math.abs(line.goods - atRate(goods[at] ?? 0, rate))).toBeLessThanOrEqual(1);
      },
    ),
    { seed: 1 },
  );
});

test("a refund lowers the margin by the costed lines' share of it, and never by the delivery's", () => {
  const lines = [
    { goods: 600, cost: 400 },
    { goods: 400, cost: null },
  ];
  const margin = (waived: number) => marginOf(figuresOf({ lines, delivery: 300, waived }));
  expect(margin(0)).toEqual({ amount: 200, percent: 33.3 });
  expect(margin(500)).toEqual({ amount: -100, percent: -33.3 });
  expect(margin(1300)).toEqual({ amount: -400, percent: null });
});

test("money in a currency that the day's rates lack is valued through the rate that it was taken at", () => {
  const rates = { USD: "1", CUP: "400" };
  const worth = (
    currency: string,
    rate: string | null,
    own: string,
    known: Record<string, string> = rates,
  ) => {
    const found = pesoRateOfMoney(known, { currency, rate }, own);
    return found && atRate(1000, found);
  };
  expect(pesoRate(rates, "EUR")).toBeNull();
  expect(worth("EUR", "0.8", "USD")).toBe(500_000);
  expect(worth("EUR", "530", "CUP", {})).toBe(530_000);
  expect(worth("USD", "380", "CUP")).toBe(400_000);
  expect(worth("CUP", null, "USD", {})).toBe(1000);
  expect(worth("EUR", null, "USD")).toBeNull();
  expect(worth("EUR", "0.8", "USD", { USD: "1" })).toBeNull();
});
