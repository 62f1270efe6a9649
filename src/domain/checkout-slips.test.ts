import fc from "fast-check";
import { expect, test } from "vitest";
import { findSlips } from "./checkout-slips.ts";
import { parsePhone } from "./phone.ts";

test("common slips are found, and good or empty fields are left alone", () => {
  const bad = {
    email: "yanet@nauta",
    phone: "5123456",
    beneficiary_phone: "+34 612 345 678",
    beneficiary_ci: "6204",
  };
  expect(Object.keys(findSlips(bad))).toEqual(Object.keys(bad));
  expect(
    findSlips({
      email: " a@nauta.cu ",
      phone: "+1 305 555 0123",
      beneficiary_phone: "",
      beneficiary_ci: "620415 12334",
    }),
  ).toEqual({});
});

test("no phone that the API takes is a slip", () => {
  const phones = fc.stringMatching(/^(\+|\+53|53|0|5)?[0-9]{4,10}$/);
  fc.assert(
    fc.property(phones, (phone) => {
      const parsed = parsePhone(phone);
      const slips = findSlips({ phone, beneficiary_phone: phone });
      return !(parsed && slips.phone) && !(parsed?.isCuban && slips.beneficiary_phone);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
