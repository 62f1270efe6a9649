import { expect, test } from "vitest";
import { shownTotal } from "#domain/money/shown-price.ts";
import {
  canStep,
  limitsBeside,
  parseQuantity,
  pricesBeside,
  quantityAfterAdding,
  stepQuantity,
  stepTyped,
} from "./quantity.ts";

test("an add counts once from one page, and never undoes what another page added", () => {
  expect(quantityAfterAdding(2, 1, 1)).toBe(3);
  expect(quantityAfterAdding(2, 3, 1)).toBe(3);
  expect(quantityAfterAdding(2, 3, 3)).toBe(5);
  expect(quantityAfterAdding(2, 7, 1)).toBe(9);
});

test("a step never goes below 1, and mends what is no number", () => {
  expect([stepTyped("4", -1, {}), stepTyped("1", -1, {}), stepTyped("muchos", 1, {})]).toEqual([3, 1, 1]);
});

test("tenths add up exactly", () => {
  expect(quantityAfterAdding(0.2, 0.1, 0.1)).toBe(0.3);
  expect(quantityAfterAdding(0.2, 0.3, 0.1)).toBe(0.3);
  let quantity = 0;
  for (let tenths = 1; tenths <= 200; tenths++) {
    quantity = stepQuantity(quantity, 1, { step: 0.1 });
    expect(quantity).toBe(tenths / 10);
  }
});

test("a typed weight takes a point or a comma, and must be on its step", () => {
  const read = (typed: string) => parseQuantity(typed, { step: 0.1 });
  expect(["0.3", " 0,3 ", "2", "0.25", "0", "-1", ""].map(read)).toEqual([
    0.3,
    0.3,
    2,
    null,
    null,
    null,
    null,
  ]);
  expect(parseQuantity("1.5", {})).toBeNull();
});

test("a step from between two multiples, or from over the maximum, lands on what can be bought", () => {
  expect([stepTyped("0,7", 1, { step: 0.5 }), stepTyped("0,7", -1, { step: 0.5 })]).toEqual([1, 0.5]);
  expect(stepQuantity(9, -1, { max_per_order: 4 })).toBe(4);
});

test("the plus stops at what the maximum leaves beside the cart", () => {
  const limits = limitsBeside(0.1, { step: 0.1, max_per_order: 0.3 });
  expect([canStep("0.1", 1, limits), canStep("0.2", 1, limits)]).toEqual([true, false]);
  expect(canStep("1", 1, limitsBeside(4, { max_per_order: 4 }))).toBe(false);
});

test("what is added reaches a tier together with what the cart has", () => {
  const subtotal = (inCart: number, quantity: number, from: number): number =>
    shownTotal({
      product: pricesBeside(inCart, { computed_price: 65, tiers: [{ from, price: 55 }] }),
      quantity,
    });
  expect(subtotal(0, 9, 10)).toBe(585);
  expect(subtotal(8, 1, 10)).toBe(65);
  expect(subtotal(9, 1, 10)).toBe(55);
  expect(subtotal(12, 2, 10)).toBe(110);
  // As floats, 0.8 − 0.7 is more than 0.1.
  expect(subtotal(0.7, 0.1, 0.8)).toBe(6);
});
