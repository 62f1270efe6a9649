import { expect, test } from "vitest";
import { mergeEdits } from "./merge-edits.ts";

const original = { name: "Arroz", price: "2.00", published: "on" };

test("changes to different fields are both kept, a box that was unticked among them", () => {
  expect(mergeEdits(original, { name: "Arroz", price: "2.00" }, { ...original, price: "2.50" })).toEqual({
    values: { name: "Arroz", price: "2.50" },
    clashes: {},
  });
});

test("a field that both changed keeps mine and tells theirs, unless they agree", () => {
  const mine = { ...original, name: "Arroz blanco", price: "3.00" };
  expect(mergeEdits(original, mine, { ...mine, price: "2.50" })).toEqual({
    values: mine,
    clashes: { price: "2.50" },
  });
});
