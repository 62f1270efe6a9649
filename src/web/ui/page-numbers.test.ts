import { expect, test } from "vitest";
import { pageNumbers } from "./page-numbers.ts";

test.each([
  [1, 1, "1"],
  [2, 5, "1 2 3 4 5"],
  [1, 6, "1 2 3 4 5 6"],
  [1, 20, "1 2 3 4 5 after 20"],
  [4, 20, "1 2 3 4 5 6 after 20"],
  [10, 20, "1 before 8 9 10 11 12 after 20"],
  [20, 20, "1 before 16 17 18 19 20"],
])("page %i of %i shows %s", (current, last, shown) => {
  expect(pageNumbers(current, last).join(" ")).toBe(shown);
});
