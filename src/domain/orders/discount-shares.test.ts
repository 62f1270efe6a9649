import fc from "fast-check";
import { expect, test } from "vitest";
import { shareDiscount } from "./discount-shares.ts";

const sharesOf = (totals: number[], discount: number) =>
  shareDiscount(
    totals.map((total) => ({ total })),
    discount,
  ).map((line) => line.discount);

test.each([
  [[100, 100, 100], 100, [34, 33, 33]],
  [[999, 707, 998], 189, [70, 49, 70]],
  [[1, 0, 2], 2, [1, 0, 1]],
  [[0, 0], 0, [0, 0]],
])("lines of %j share %i as %j", (totals, discount, shares) => {
  expect(sharesOf(totals, discount)).toEqual(shares);
});

test("the shares add up, and none is more than its line or a cent from its proportion", () => {
  const totals = fc.array(fc.integer({ min: 0, max: 10 ** 13 }), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(totals, fc.integer({ min: 0, max: 100 }), (totals, percent) => {
      const subtotal = totals.reduce((sum, total) => sum + total);
      const discount = Number((BigInt(subtotal) * BigInt(percent)) / 100n);
      const shares = sharesOf(totals, discount);
      expect(shares.reduce((sum, share) => sum + share)).toBe(discount);
      for (const [place, total] of totals.entries()) {
        expect(shares[place]).toBeLessThanOrEqual(total);
        expect(Math.abs((shares[place] ?? 0) - (discount * total) / (subtotal || 1))).toBeLessThan(1.01);
      }
    }),
    { seed: 15 },
  );
});
