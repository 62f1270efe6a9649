import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePhone } from "../cuba/phone.ts";
import { findTypos } from "./checkout-typos.ts";

test("common typos are found, and good or empty fields are left alone", () => {
  const bad = {
    email: "yanet@nauta",
    phone: "5123456",
    beneficiary_phone: "+34 612 345 678",
    beneficiary_ci: "6204",
  };
  expect(Object.keys(findTypos(bad))).toEqual(Object.keys(bad));
  expect(
    findTypos({
      email: " a@nauta.cu ",
      phone: "+1 305 555 0123",
      beneficiary_phone: "",
      beneficiary_ci: "620415 12334",
    }),
  ).toEqual({});
});

test("no phone that the API takes is a typo", () => {
  const phones = fc.stringMatching(/^(\+|\+53|53|0|5)?[0-9]{4,10}$/);
  fc.assert(
    fc.property(phones, (phone) => {
      const parsed = parsePhone(phone);
      const typos = findTypos({ phone, beneficiary_phone: phone });
      return !(parsed && typos.phone) && !(parsed?.isCuban && typos.beneficiary_phone);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
