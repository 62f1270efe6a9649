import { expect, test } from "vitest";
import type { Currency } from "#contract/currencies.ts";
import { es } from "#web/i18n/es/index.ts";
import type { Bill } from "./bill.ts";
import { billChanges, readSeenBill, seenBill } from "./bill-changes.ts";

const USD: Currency = {
  id: 1,
  short_name: "USD",
  name: "",
  symbol: "$",
  position: "front",
  main: true,
  exchange_rate: "1",
};
const pesos = (exchange_rate: string): Currency => ({
  ...USD,
  id: 2,
  short_name: "CUP",
  main: false,
  exchange_rate,
});

const PRODUCTS = ["Arroz", "Aceite", "Sal"];

/** Each line is a quantity and a price in dollars. */
function bill(currency: Currency, lines: Record<string, [number, number]>, shipping = 300, amount = 0): Bill {
  const items = Object.entries(lines).map(([name, [quantity, main_price]]) => {
    const price = main_price * Number(currency.exchange_rate);
    const product = { id: PRODUCTS.indexOf(name), slug: "", name, images: [], in_stock: true };
    return { quantity, product: { ...product, price, computed_price: price, main_price } };
  });
  const sums = { subtotal: 0, discount: { amount, discount: null }, shipping, total: 1000 };
  return { quote: { items, ...sums, currency: currency.short_name }, currency, shipping, total: 1000 };
}

function changes(before: Bill, after: Bill): string[] {
  const seen = readSeenBill(JSON.stringify(seenBill(before)));
  if (!seen) throw new Error("A true bill was not read.");
  return billChanges(seen, after, [USD, pesos("400")], es).map((text) => text.replaceAll("\u00a0", " "));
}

test("each product, the discount and the delivery that changed are named with both figures", () => {
  const before = bill(USD, { Arroz: [1, 200], Aceite: [2, 500] }, 300, 100);
  expect(changes(before, bill(USD, { Arroz: [1, 250], Sal: [1, 50] }, 400))).toEqual([
    "Habías confirmado $10.00 USD.",
    "Arroz: antes $2.00, ahora $2.50.",
    "Cantidad de Sal: antes 0, ahora 1.",
    "Cantidad de Aceite: antes 2, ahora 0.",
    "Descuento: antes $1.00, ahora $0.00.",
    "Envío: antes $3.00, ahora $4.00.",
  ]);
});

test("a new rate is told once, and another currency's figures are not compared", () => {
  const lines: Record<string, [number, number]> = { Arroz: [1, 200], Sal: [1, 50] };
  expect(changes(bill(pesos("400"), lines), bill(pesos("440"), lines))).toEqual([
    "Habías confirmado $10.00 CUP.",
    "Tasa de cambio: antes 1 USD = 400 CUP, ahora 1 USD = 440 CUP.",
  ]);
  expect(changes(bill(USD, lines), bill(pesos("400"), lines, 900))).toEqual([
    "Habías confirmado $10.00 USD.",
  ]);
});

test("a posted bill that makes no sense is left out", () => {
  const seen = seenBill(bill(USD, { Arroz: [1, 200] }));
  const faults = [
    { rate: "-1" },
    { rate: "0" },
    { rate: 5 },
    { total: "x" },
    { lines: [null] },
    { lines: [[1, {}, 1, 1]] },
  ];
  for (const posted of ["", "null", ...faults.map((fault) => JSON.stringify({ ...seen, ...fault }))])
    expect(readSeenBill(posted), posted).toBeUndefined();
});
