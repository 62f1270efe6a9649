import fc from "fast-check";
import { expect, test } from "vitest";
import { convert, toDecimal } from "./money.ts";
import { toPercent } from "./percent.ts";
import { crossRate, exchangeRateOf, movesPast, quoteOf, readRate, twoReadings } from "./rates.ts";

const IN_PESOS = { main: "CUP", other: "USD" };
const IN_DOLLARS = { main: "USD", other: "CUP" };

test.each([
  ["400", "400"],
  [" 367,50 ", "367.5"],
  ["0.925", "0.925"],
  ["0100.0", "100"],
  ...["", "0", "0,00", "-4", "1e3", "1.250,5", "4 00", "12345678", "0.12345678901"].map((bad) => [bad, null]),
])("the rate %j is read as %j", (typed, rate) => {
  expect(readRate(typed ?? "")).toBe(rate);
});

test("a rate that may be thousands or decimals is offered in two forms that are not in doubt", () => {
  expect(twoReadings("1,250")).toEqual({ thousands: "1250", decimal: "1,25" });
  expect(twoReadings("1.085")).toEqual({ thousands: "1085", decimal: "1.0850" });
  expect(["0,925", "1250", "1,25", "1.0850", "1250,500"].filter(twoReadings)).toEqual([]);
});

test("with prices in pesos, a rate reads back as typed and converts as dividing by it would", () => {
  const cases = fc.tuple(fc.integer({ min: 1, max: 500_000 }), fc.integer({ min: 0, max: 9_999_999_999 }));
  const property = fc.property(cases, ([cents, amount]) => {
    const rate = readRate(toDecimal(cents)) ?? "";
    const stored = exchangeRateOf({ unit: "USD", rate }, "CUP");
    expect(quoteOf(stored, IN_PESOS)).toEqual({ unit: "USD", rate, currency: "CUP" });
    expect(convert(amount, stored)).toBe(Number((BigInt(amount) * 200n + BigInt(cents)) / BigInt(2 * cents)));
  });
  // 4.50 CUP at 300 is exactly a cent and a half.
  fc.assert(property, { seed: 1, examples: [[[30_000, 450]]] });
});

test("a margin makes the other currency's price higher, whichever way the rate is read", () => {
  expect(crossRate(IN_DOLLARS, { main: "1", other: "400" }, { margin: 250 })).toBe("410");
  const stored = crossRate(IN_PESOS, { main: "400", other: "1" }, { margin: 250, digits: 6 });
  expect(quoteOf(stored, IN_PESOS).rate).toBe("390.244");
  expect(convert(4000_00, stored)).toBe(10_25);
});

test("a bound is on the figure that people read, and includes its edge", () => {
  expect(movesPast(1000, "400", "440", IN_DOLLARS)).toBe(false);
  expect(movesPast(1000, "400", "440.01", IN_DOLLARS)).toBe(true);
  expect(movesPast(2000, "0.0025", "0.003125", IN_PESOS)).toBe(false);
});

test("a percentage drops only the zeros after its point", () => {
  expect([0, 5, 1250, 10_000, -250].map(toPercent)).toEqual(["0", "0.05", "12.5", "100", "-2.5"]);
});
