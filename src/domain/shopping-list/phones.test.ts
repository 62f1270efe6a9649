import { expect, test } from "vitest";
import { takePhones } from "./phones.ts";

const phonesOf = (text: string) => takePhones(text).phones.map(({ number, isSender }) => [number, isSender]);

test.each([
  "[12/3, 10:15 a. m.] +53 5 1234567: 2 arroz",
  "[10:15, 12/3/2026] \u202a+53\u00a05\u00a01234567\u202c: 2 arroz",
  "12/3/26 10:15 - +53 51234567: 2 arroz\n12/3/26 10:16 - +53 51234567: y sal",
])("the sender of %j is found", (text) => {
  expect(phonesOf(text)).toEqual([["+5351234567", true]]);
  expect(takePhones(text).rest).toMatch(/^2 arroz/);
});

test.each([
  ["mi número es 5 123 4567.", "+5351234567", "mi número es ;."],
  ["aceite 2 51234567", "+5351234567", "aceite 2 ;"],
  ["51234567 2 aceites", "+5351234567", "; 2 aceites"],
  ["llama al (305) 555-0123", "+13055550123", "llama al ;"],
  ["tel:+34 612 34 56 78, gracias", "+34612345678", "tel:;, gracias"],
])("%j names %s", (text, number, rest) => {
  expect(takePhones(text)).toEqual({ phones: [{ number, isSender: false }], rest });
});

test.each(["el 12/3/2026, 30 huevos, 2 3 lb", "CI 85010112345", "tarjeta 9205 1299 7123 4567"])(
  "%j has no phone",
  (text) => expect(takePhones(text)).toEqual({ phones: [], rest: text }),
);

test("the sender comes before a phone that an earlier message names", () => {
  expect(phonesOf("[1/2 9:00] Ana: es para el 52345678\n[1/2 9:01] +1 (305) 555-0123: sí")).toEqual([
    ["+13055550123", true],
    ["+5352345678", false],
  ]);
});
