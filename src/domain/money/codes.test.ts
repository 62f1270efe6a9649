import { expect, test } from "vitest";
import { isCode, normalizeCode } from "./codes.ts";

test.each([
  [" mamá 10\n", "MAMA10"],
  ["año\u00a02027", "AÑO2027"],
  ["an\u0303o", "AÑO"],
  ["\u200evale-7k", "VALE-7K"],
])("%j is the code %s", (typed, code) => {
  expect([normalizeCode(typed), normalizeCode(code), isCode(code)]).toEqual([code, code, true]);
});

test.each(["", "AB", "A".repeat(31), "10%", "A/B", "A.B", "<B>", "AB\0"])("%j is no code", (text) => {
  expect(isCode(text)).toBe(false);
});
