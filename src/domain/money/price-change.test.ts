import { expect, test } from "vitest";
import { changePrices, type PriceChange } from "./price-change.ts";

test.each<[string, [number, number | null], PriceChange, [number, number | null]]>([
  ["a half cent goes up", [105, null], { direction: "down", kind: "percent", value: 1000 }, [95, null]],
  ["a sale moves too", [1000, 800], { direction: "up", kind: "fixed", value: 50 }, [1050, 850]],
  [
    "half a step goes up",
    [1000, null],
    { direction: "up", kind: "fixed", value: 50, step: 100 },
    [1100, null],
  ],
  [
    "a rise never lowers",
    [1030, null],
    { direction: "up", kind: "percent", value: 100, step: 100 },
    [1030, null],
  ],
  [
    "a cut never raises",
    [1070, null],
    { direction: "down", kind: "percent", value: 100, step: 100 },
    [1070, null],
  ],
  [
    "rounding leaves a sale a sale",
    [1000, 980],
    { direction: "up", kind: "percent", value: 1000, step: 100 },
    [1100, 1078],
  ],
])("%s", (_, [price, salePrice], change, expected) => {
  expect(Object.values(changePrices({ price, salePrice }, change))).toEqual(expected);
});
