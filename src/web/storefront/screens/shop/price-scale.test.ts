import { expect, test } from "vitest";
import { priceStops } from "./price-scale.ts";
import { typedRange } from "./typed-prices.ts";

test.each([
  [30, 18_900],
  [0, 9_000_000],
  [189, 210],
  [0, 10],
])("the stops rise from %i to %i, in whole units", (floor, ceiling) => {
  const stops = priceStops(floor, ceiling);
  expect([stops[0], stops.at(-1)]).toEqual([floor, ceiling]);
  expect(stops).toEqual([...new Set(stops.map(Math.round))].sort((a, b) => a - b));
  expect(stops.length).toBeGreaterThan(10);
});

test("one dear product leaves a third of the track to groceries under 5.00, at round prices", () => {
  const stops = priceStops(30, 18_900);
  expect(stops.filter((stop) => stop <= 500).length / stops.length).toBeGreaterThan(1 / 3);
  for (const stop of stops.slice(0, -1)) expect(String(stop)).toMatch(/^\d\d0*$/);
});

test.each([
  ["from=1,50&to=3.2&in=USD", { min: "150", max: "320" }],
  ["from=&to=1,500&in=CUP", { max: "150000" }],
  ["from=5&to=0&in=USD", { min: "0", max: "500" }],
  ["from=&to=&in=USD", {}],
  ["from=1,500&to=&in=USD", null],
  ["from=1&to=barato&in=USD", null],
  ["min=150", undefined],
])("the boxes' %s is %j", (query, range) => {
  expect(typedRange(new URLSearchParams(query))).toEqual(range);
});
