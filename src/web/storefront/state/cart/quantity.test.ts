import { expect, test } from "vitest";
import { quantityAfterAdding, stepQuantity } from "./quantity.ts";

test("an add counts once from one page, and never undoes what another page added", () => {
  expect(quantityAfterAdding(2, 1, 1)).toBe(3);
  expect(quantityAfterAdding(2, 3, 1)).toBe(3);
  expect(quantityAfterAdding(2, 3, 3)).toBe(5);
  expect(quantityAfterAdding(2, 7, 1)).toBe(9);
});

test("a step never goes below 1, and mends what is no number", () => {
  expect([stepQuantity("4", -1), stepQuantity("1", -1), stepQuantity("muchos", 1)]).toEqual([3, 1, 1]);
});
