import { expect, test } from "vitest";
import { convert, formatMoney, formatTotal, percentOff, shareOf, toDecimal } from "./money.ts";

test.each([
  [199, "367.5", 73_133],
  [1, "0.5", 1],
  [5, "0.5", 3],
  [1, "0.49999999999999999999", 0],
  // As floats, 100 × 1.005 is just under 100.5.
  [100, "1.005", 101],
  [9_999_999_999, "490", 4_899_999_999_510],
])("%i cents at %s are %i, rounded half up", (amount, rate, converted) => {
  expect(convert(amount, rate)).toBe(converted);
});

test("shares and percentages round half up", () => {
  expect([shareOf(4995, 1000), shareOf(4994, 1000), shareOf(25, 1000)]).toEqual([500, 499, 3]);
  expect([percentOff(4308, 3446), percentOff(200, 199), percentOff(0, 0)]).toEqual([20, 1, 0]);
});

test("amounts are written with two decimals, and a total names its currency once", () => {
  const dollar = { short_name: "USD", symbol: "$", position: "front" } as const;
  const peso = { short_name: "CUP", symbol: "CUP", position: "back" } as const;
  expect([0, 5, -5, 124_056].map(toDecimal)).toEqual(["0.00", "0.05", "-0.05", "1240.56"]);
  expect(formatMoney(123_456_789, dollar)).toBe("$1,234,567.89");
  expect(formatTotal(99_999, dollar)).toBe("$999.99\u00a0USD");
  expect(formatTotal(219_399, peso)).toBe("2,193.99\u00a0CUP");
});
