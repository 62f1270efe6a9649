import { expect, test } from "vitest";
import { averageCost, costOfParts } from "./cost.ts";

test("receiving stock moves the cost to the weighted average", () => {
  expect(averageCost({ stock: 10_000, cost: 100 }, { quantity: 30_000, cost: 140 })).toBe(130);
  expect(averageCost({ stock: 30_000, cost: 140 }, { quantity: 10_000, cost: 100 })).toBe(130);
  expect(averageCost({ stock: 0, cost: 100 }, { quantity: 500, cost: 140 })).toBe(140);
  expect(averageCost({ stock: 10_000, cost: null }, { quantity: 500, cost: 140 })).toBe(140);
});

test("a combo's cost is its parts', and unknown while one of theirs is", () => {
  const rice = { unitCost: 80, quantity: 2000 };
  expect(costOfParts([rice, { unitCost: 175, quantity: 3500 }])).toBe(773);
  expect(costOfParts([rice, { unitCost: null, quantity: 1000 }])).toBeNull();
  expect(costOfParts([rice, { unitCost: null, quantity: 0 }])).toBe(160);
});
