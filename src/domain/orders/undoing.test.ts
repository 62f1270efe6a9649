import { expect, test } from "vitest";
import { shareUndoing } from "./undoing.ts";

const LATEST_FIRST = [
  { id: 4, method: "cash", amount: 0 },
  { id: 3, method: "cash", amount: 50 },
  { id: 2, method: "transfer", amount: 50 },
  { id: 1, method: "cash", amount: 70 },
];

test.each([
  ["cash", 50, { 3: 50 }],
  ["transfer", 50, { 2: 50 }],
  ["transfer", 70, { 1: 70 }],
  ["cash", 60, { 3: 50, 1: 10 }],
  ["transfer", 60, { 2: 50, 3: 10 }],
  ["cash", 170, { 1: 70, 2: 50, 3: 50 }],
])("undoing %s of %i takes %o", (method, amount, taken) => {
  const shares = shareUndoing(LATEST_FIRST, { method, amount });
  expect(Object.fromEntries(shares.map((share) => [share.id, share.amount]))).toEqual(taken);
});
