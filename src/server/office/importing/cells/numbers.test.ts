import { expect, test } from "vitest";
import type { Reading } from "../common/draft.ts";
import { readProducts } from "../reading/read-products.ts";
import type { DecimalMark } from "./numbers.ts";

function read(lines: string[], decimalMark?: DecimalMark): Promise<Reading> {
  return readProducts(Buffer.from(lines.join("\n")), { currency: { code: "USD", symbol: "$" }, decimalMark });
}

const HEADERS = { own: "sku;name;price", woo: "type;name;regular price", shopify: "handle;title;price" };

function readPrices(format: keyof typeof HEADERS, prices: string[], mark?: DecimalMark): Promise<Reading> {
  const rows = prices.map((price, n) => `${format === "woo" ? "simple" : `a${n}`};Sal ${n};${price}`);
  return read([HEADERS[format], ...rows], mark);
}

test.each<[keyof typeof HEADERS, string[], number[], number, DecimalMark?]>([
  ["own", ["12.5", "44.4055", "15.988"], [1250, 4441, 1599], 2],
  ["own", ["44,4055", "15,988", "1.250"], [4441, 1599, 125_000], 2],
  // Floats would round the first two down.
  ["own", ["1.0050", "1024.995", "2.67499"], [101, 102_500, 267], 3],
  ["own", ["0.900", "1.250"], [90, 125], 0],
  ["own", ["15.988"], [1599], 1, "."],
  ["own", ["2.4500000000000002", "1.9899999999999998", "3.5000"], [245, 199, 350], 0],
  ["woo", ["12.5", "15.988"], [1250, 1599], 1],
  ["shopify", ["12.50", "15.988"], [1250, 1599], 1],
  [
    "own",
    ["9.0E-01", "5e-2", "1.250E+03", "12.5E1", "$ 2.5E+00", "1E2"],
    [90, 5, 125_000, 12_500, 250, 10_000],
    0,
  ],
  ["own", ["1,5E+02", "1,2345E+01"], [15_000, 1235], 1],
  ["own", ["9.0E-01"], [90], 0, ","],
])("%s prices %j are %j, with %i rounded", async (format, cells, prices, rounded, mark) => {
  const { drafts, refusals, warnings } = await readPrices(format, cells, mark);
  expect(refusals).toEqual([]);
  expect(drafts.map(({ price }) => price)).toEqual(prices);
  expect(warnings.map(({ cause }) => Number.parseInt(cause.en, 10))).toEqual(rounded ? [rounded] : []);
});

test.each<[keyof typeof HEADERS, string[], RegExp]>([
  ["own", ["1.999", "3.50"], /thousands or decimals/],
  ["own", ["1.999", "44.4055", "3,50"], /thousands or decimals/],
  ["own", ["1.250", "333.3333"], /thousands or decimals/],
  ["own", ["1.250 USD", "0.125"], /thousands or decimals/],
  ["own", ["1.999", "2.4500000000000002"], /thousands or decimals/],
  ["woo", ["1.250", "444.4055"], /thousands or decimals/],
  ["woo", ["1.999", "3"], /thousands or decimals/],
  ["woo", ["1.250", "3.50"], /thousands or decimals/],
  ["own", ["-9.0E-01"], /negative/],
  ["own", ["1E+999"], /highest price/],
  ["own", ["1.250,5E+02"], /not a number/],
])("of %s prices %j the first is refused", async (format, cells, cause) => {
  expect((await readPrices(format, cells)).refusals).toMatchObject([
    { row: 2, cause: { en: expect.stringMatching(cause) } },
  ]);
});

test("one note counts prices and sale prices, and shows the first", async () => {
  const { drafts, warnings } = await read(["sku;price;sale_price", "A;3;", "B;44.4055;39.9949"]);
  expect(drafts[1]).toMatchObject({ price: 4441, salePrice: 3999 });
  expect(warnings.map(({ cause }) => cause.en)).toEqual([
    "2 prices were rounded to two decimals. In row 3, for example, 44.4055 becomes 44.41.",
  ]);
});

test("stock may have an exponent or a spreadsheet's noise, but is never rounded or guessed", async () => {
  const cells = ["1,5E+02", "0.0E+00", "2.9999999999999996", "9.0E-01", "2.9", "2.9001", "1.000", "1.125"];
  const { drafts, refusals } = await read([
    "sku;price;stock",
    ...cells.map((cell, n) => `A${n};0.1255;${cell}`),
  ]);
  expect(drafts.slice(0, 5).map(({ stock }) => stock)).toEqual([150_000, 0, 3000, 900, 2900]);
  expect(refusals.map(({ value }) => value)).toEqual(cells.slice(5));
});

test("a shop's count below zero is sold out, however it is written", async () => {
  const rows = ["-2", "2-", "(2)", "-1.5E+01"].map((count) => `simple;Sal;1;${count}`);
  const { drafts } = await read([`${HEADERS.woo};stock`, ...rows]);
  expect(drafts.map(({ stock }) => stock)).toEqual([0, 0, 0, 0]);
});

test.each(["-1", "−1", "1-", "(1)"])("%s is WooCommerce's draft, and never a yes", async (cell) => {
  const { drafts } = await read([`${HEADERS.woo};published`, `simple;Sal;1;${cell}`]);
  expect(drafts).toMatchObject([{ isPublished: false, isRefused: false }]);
  expect((await read(["sku;published", `A;${cell}`])).refusals).toMatchObject([{ value: cell }]);
});

test("another program's count of goods by weight may have an exponent too", async () => {
  const rows = ["2.95E+01", "9.0E-01", "-1.0E+00"].map((count, n) => `A${n};${count}`);
  const { drafts } = await read(["Referencia interna;Cantidad a mano", ...rows]);
  expect(drafts.map(({ stock }) => stock)).toEqual([29_500, 900, 0]);
});
