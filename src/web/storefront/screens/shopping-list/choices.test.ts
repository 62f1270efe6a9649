import { expect, test } from "vitest";
import type { ReviewedItem } from "#contract/shopping-lists.ts";
import { needsCheck, readChoices } from "./choices.ts";

function item(...ids: number[]): ReviewedItem {
  const candidates = ids.map((id) => ({
    product: { id, slug: "p", name: "P", price: 100, computed_price: 100, images: [], in_stock: true },
    quantity: 3,
    max_quantity: 5,
    needs_check: false,
    notes: [],
  }));
  return { written: "p", query: "p", is_asked: true, is_proposed: true, candidates };
}

const linesOf = (items: ReviewedItem[], values = {}): number[][] =>
  readChoices(items, values).lines.map(({ product, quantity }) => [product.id, quantity]);

test("the lines follow swaps, quantities and dropped items", () => {
  const values = { "product.0": "2", "quantity.0.2": "4", "product.1": "", "quantity.2.4": "1.5" };
  expect(linesOf([item(1, 2), item(3), item(4), item(5)], values)).toEqual([
    [2, 4],
    [5, 3],
  ]);
});

test("a line with nothing chosen is to be checked until the shopper decides", () => {
  const unmatched = { ...item(1), is_proposed: false };
  const choices: Record<string, string>[] = [{}, { "product.0": "" }, { "product.0": "1" }];
  expect(choices.map((values) => needsCheck(unmatched, 0, values))).toEqual([true, false, false]);
  expect(needsCheck({ ...unmatched, is_asked: false }, 0, {})).toBe(false);
});

test("two items of one product add up to no more than the cart can take", () => {
  expect(linesOf([item(1), item(1)])).toEqual([[1, 5]]);
  expect(readChoices([item(1), item(1)], {}).additions[1]).toEqual([
    { quantity: 2, price: 100, isCut: true },
  ]);
});

test("weights add up exactly, to a tier that prices each of their items", () => {
  const weighed = item(1);
  for (const { product } of weighed.candidates)
    Object.assign(product, { unit: "kg", step: 0.1, tiers: [{ from: 0.3, price: 80 }] });
  const values = { "quantity.0.1": "0,1", "quantity.1.1": "0.2", "quantity.2.1": "0.25" };
  const { lines, additions } = readChoices([weighed, weighed, weighed], values);
  expect(lines).toMatchObject([{ quantity: 0.3 }]);
  expect(additions.flat()).toMatchObject([
    { quantity: 0.1, price: 80 },
    { quantity: 0.2, price: 80 },
    { quantity: 0 },
  ]);
});
