import { expect, test } from "vitest";
import { formatPhone, isMobile, parsePhone } from "./phone.ts";

test.each([
  "51234567",
  "5 123 4567",
  "5-123-4567",
  "05 1234567",
  "5351234567",
  "535-123-4567",
  "+53 5 1234567",
  "(+53) 51234567",
  "+53 05 1234567",
  "0053 5 1234567",
  "011 53 5 1234567",
  "119 53 51234567",
  "\u202a+53 5\u00a0123\u20114567\u202c",
])("%j is the mobile +5351234567", (typed) => {
  expect(parsePhone(typed)).toEqual({ number: "+5351234567", isCuban: true });
});

test.each([
  ["53123456", "+5353123456"],
  ["5353123456", "+5353123456"],
  ["62123456", "+5362123456"],
  ["63123456", "+5363123456"],
  ["64123456", "+5364123456"],
  ["7 832 1234", "+5378321234"],
  ["(07) 832-1234", "+5378321234"],
  ["022 65 1234", "+5322651234"],
  ["48 75 1234", "+5348751234"],
])("%j is the Cuban phone %s", (typed, number) => {
  expect(parsePhone(typed)).toEqual({ number, isCuban: true });
});

test.each([
  ["+1 305 555 0123", "+13055550123"],
  ["(305) 555-0123", "+13055550123"],
  ["305-555-0123", "+13055550123"],
  ["1 305 555 0123", "+13055550123"],
  ["+34 612 34 56 78", "+34612345678"],
  ["0034612345678", "+34612345678"],
  ["+52 55 1234 5678", "+525512345678"],
])("%j is the foreign phone %s", (typed, number) => {
  expect(parsePhone(typed)).toEqual({ number, isCuban: false });
});

test.each([
  "",
  "+",
  "5123456",
  "512345678",
  "60123456",
  "61123456",
  "65123456",
  "69123456",
  "3055550123",
  "no tengo",
  "51234567 / 52345678",
])("%j is no phone", (typed) => {
  expect(parsePhone(typed)).toBeNull();
});

test("a phone is printed with its country code", () => {
  expect(formatPhone("+5351234567")).toBe("+53 5 1234567");
});

test.each([
  ["+5351234567", true],
  ["+5353123456", true],
  ["+5363123456", true],
  ["+5378321234", false],
  ["+5322651234", false],
  ["+13055550123", true],
  ["+34612345678", true],
  ["+34913456789", false],
  ["", false],
])("WhatsApp may reach %j: %s", (number, mayReach) => {
  expect(isMobile(number)).toBe(mayReach);
});
