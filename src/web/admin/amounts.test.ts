import fc from "fast-check";
import { expect, test } from "vitest";
import { toDecimal } from "#domain/money/money.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import { showAmount } from "./amounts.ts";

test.each([
  ["1250", 125_000],
  [" 19.9 ", 1990],
  ["0,07", 7],
  ["0", 0],
  ["0,00", 0],
  ["1.15", 115],
  ["1 250,50", 125_050],
  ["1,250.50", 125_050],
  ["1.250,50", 125_050],
])("%j is %i minor units", (typed, amount) => {
  expect(readAmount(typed)).toBe(amount);
});

test.each(["", "-5", "1,250", "1.250", "1,250,50", "12 50", "1e3", "diez", "9".repeat(13)])(
  "%j is refused, not guessed",
  (typed) => {
    expect(readAmount(typed)).toBeNull();
  },
);

test.each([
  ["11,500", 11_500_00],
  ["2.000", 2000_00],
  ["1,250,000", 1_250_000_00],
])("%j is thousands in pesos, and is refused in dollars", (typed, amount) => {
  expect([readAmount(typed, "CUP"), readAmount(typed, "USD")]).toEqual([amount, null]);
});

test.each(["0.500", "1,250,50", "1,250.000", "1250,500", "11,5000"])(
  "%j is refused in pesos too",
  (typed) => {
    expect(readAmount(typed, "CUP")).toBeNull();
  },
);

test("an amount reads back as it is prefilled or shown", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10 ** 14 - 1 }), (amount) => {
      expect(readAmount(toDecimal(amount))).toBe(amount);
      expect(readAmount(showAmount(amount, "CUP").replace("CUP", ""))).toBe(amount);
    }),
    { seed: 1 },
  );
});
