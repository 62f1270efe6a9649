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

test("pictures are merged one by one: both people's new ones stay, and what either removed goes", () => {
  expect(mergeEdits({ pictures: "a b c" }, { pictures: "mine c b" }, { pictures: "a c theirs" })).toEqual({
    values: { pictures: "mine c theirs" },
    clashes: {},
  });
});

test("my own save, whose reply was lost, is no clash for having been tidied", () => {
  const saved = { ...original, name: "Arroz blanco", price: "12.50" };
  expect(mergeEdits(original, { ...original, name: "Arroz blanco ", price: "12,5" }, saved)).toEqual({
    values: saved,
    clashes: {},
  });
});

test.each([
  ["463,5", "463.5", false],
  ["5 4445555", "+5354445555", false],
  ["463,5", "463.6", true],
])("%s against a saved %s is a clash: %s", (mine, saved, isClash) => {
  expect("field" in mergeEdits({ field: "1" }, { field: mine }, { field: saved }).clashes).toBe(isClash);
});
