import fc from "fast-check";
import { expect, test } from "vitest";
import { ONE } from "../catalog/quantity.ts";
import { refundDue } from "./balance.ts";
import { type Bill, reduceBill, unitsRefunded } from "./line-reduction.ts";
import { basisOfLine } from "./own-discounts.ts";

const money = fc.integer({ min: 0, max: 10 ** 12 });

test("10% off 49.95 stays a tenth, rounded half up, and shipping stays", () => {
  const bill: Bill = {
    state: "confirmed",
    subtotal: 4995,
    discount: 500,
    total: 4795,
    paid: 4795,
    waived: 0,
  };
  const after = reduceBill(bill, bill, 1665);
  expect(after).toMatchObject({ subtotal: 3330, discount: 333, total: 3297 });
  expect(refundDue(after)).toBe(1498);
});

test("two reductions add up, never raise the price, and come to the same as one", () => {
  const amounts = fc.record({
    first: money,
    second: money,
    kept: money,
    off: money,
    shipping: money,
    refunded: money,
  });
  fc.assert(
    fc.property(amounts, ({ first, second, kept, off, shipping, refunded }) => {
      const subtotal = first + second + kept;
      const discount = Math.min(off, subtotal);
      const total = subtotal - discount + shipping;
      const waived = Math.min(refunded, total);
      const placed: Bill = { state: "confirmed", subtotal, discount, total, waived, paid: total - waived };
      const once = reduceBill(placed, placed, first);
      const twice = reduceBill(once, placed, second);
      expect(twice).toEqual(reduceBill(placed, placed, first + second));
      expect(twice.total).toBe(kept - twice.discount + shipping);
      expect(twice.discount).toBeLessThanOrEqual(kept);
      expect(twice.total).toBeLessThanOrEqual(once.total);
      expect(refundDue(twice)).toBe(Math.min(placed.paid, total - twice.total));
    }),
    { seed: 5 },
  );
});

test.each([
  [0, undefined],
  [200, undefined],
  [360, 1],
  [720, 2],
  [1080, undefined],
])("with a tenth off, a refund of %i was for %s of two units at 400", (waived, units) => {
  const goods = { subtotal: 2000, discount: 200 };
  const bill = { ...goods, state: "confirmed", total: 2100, paid: 2100 - waived, waived } as const;
  expect(unitsRefunded(bill, goods, { unitPrice: 400, quantity: 2 * ONE })).toBe(units);
});

test("a refund is recognised at a line's own discount", () => {
  const bill: Bill = {
    state: "confirmed",
    subtotal: 2000,
    discount: 500,
    total: 1500,
    paid: 1250,
    waived: 250,
  };
  const basis = basisOfLine({ subtotal: 1000, discount: 500 }, 1000, 2000);
  expect(unitsRefunded(bill, basis, { unitPrice: 500, quantity: 2 * ONE })).toBe(1);
});
