import { expect, test } from "vitest";
import { parseCubanId } from "./cuban-id.ts";

test.each([
  ["91021027775", "91021027775"],
  ["72062506561", "72062506561"],
  [" 910210 27775 ", "91021027775"],
  ["91-02-10-27775", "91021027775"],
  ["CI: 91021027775", "91021027775"],
  ["\u202a91021027775\u202c", "91021027775"],
  ["05010167890", "05010167890"],
  // 29 February 2000.
  ["00022961234", "00022961234"],
])("%j is the ID %s", (typed, id) => {
  expect(parseCubanId(typed)).toEqual({ id });
});

test.each([
  ["02023061531", "30 February"],
  ["00022951234", "29 February 1900"],
  ["00022991234", "29 February 1800"],
  ["91131027775", "month 13"],
  ["91001027775", "month 0"],
  ["91020027775", "day 0"],
])("%s is refused: nobody was born on %s", (typed) => {
  expect(parseCubanId(typed)).toEqual({ failure: "impossibleBirthDate" });
});

test.each(["", "9102102777", "910210277755", "9102102777O", "9.1021E+10"])("%j is not 11 digits", (typed) => {
  expect(parseCubanId(typed)).toEqual({ failure: "notElevenDigits" });
});
