import { expect, test } from "vitest";
import type { Exchange } from "#domain/orders/tenders.ts";
import { FieldReader } from "../ui/field-reader.ts";
import { likelyNotes, reckon } from "./reckon.ts";
import { readTenders, typedIn } from "./tender-form.ts";

const EXCHANGES: [Exchange, Exchange] = [
  { currency: "USD", rate: null, step: 1 },
  { currency: "CUP", rate: "490", step: 500 },
];
const TWENTY = { "tenders.0.amount": "20" };
const AND_PESOS = { ...TWENTY, "tenders.1.method": "cash", "tenders.1.currency": "CUP" };

test("untouched fields pay exactly what is due", () => {
  expect(reckon(3200, EXCHANGES, typedIn({}))).toMatchObject({
    tenders: [{ amount: 3200, currency: "USD", method: "cash" }],
    missing: [],
    change: [],
  });
});

test("what is missing is given in each currency, and an empty row takes it", () => {
  expect(reckon(3200, EXCHANGES, typedIn(TWENTY)).missing).toEqual([
    { amount: 1200, currency: "USD" },
    { amount: 588_000, currency: "CUP" },
  ]);
  expect(reckon(3200, EXCHANGES, typedIn(AND_PESOS)).tenders[1]?.amount).toBe(588_000);
});

test("the change follows the typed rate and the chosen currencies", () => {
  const changeOf = (values: Record<string, string>): unknown =>
    reckon(3250, EXCHANGES, typedIn(values)).change;
  const pesos = { ...AND_PESOS, "tenders.1.amount": "7,000", "tenders.1.rate": "500" };
  expect(changeOf(pesos)).toEqual([{ amount: 75_000, currency: "CUP" }]);
  expect(
    changeOf({ "tenders.0.amount": "50", "change_in.0.currency": "USD", "change_in.1.currency": "CUP" }),
  ).toEqual([
    { amount: 1700, currency: "USD" },
    { amount: 24_500, currency: "CUP" },
  ]);
});

test("a transfer of the rounded rest settles the order beside cash", () => {
  const values = { ...AND_PESOS, "tenders.1.method": "transfer" };
  const coarse: typeof EXCHANGES = [EXCHANGES[0], { ...EXCHANGES[1], step: 5000 }];
  for (const due of [3200, 3208])
    expect(reckon(due, coarse, typedIn(values))).toMatchObject({ missing: [], change: [], excess: 0 });
});

test("the likely notes are the next round sums", () => {
  expect(likelyNotes({ amount: 3200, currency: "USD" })).toEqual([3500, 4000, 5000, 10_000]);
  expect(likelyNotes({ amount: 588_000, currency: "CUP" })).toEqual([590_000, 600_000, 1_000_000]);
});

test("thousands are read in an order that is itself in pesos", () => {
  const fields = new FieldReader({ "tenders.own": "CUP", "tenders.0.amount": "11,500" });
  expect(fields.checked(readTenders(fields)).tenders).toEqual([{ amount: 11_500_00, method: "cash" }]);
});

test("the posted fields become the API's, and an unclear figure is refused under its own name", () => {
  const posted = { ...AND_PESOS, "tenders.1.exactCUP": "5880.00", "tenders.2.method": "transfer" };
  expect(readTenders(new FieldReader(posted)).tenders).toEqual([
    { amount: 2000, method: "cash" },
    { amount: 588_000, method: "cash", currency: "CUP" },
  ]);
  const fields = new FieldReader({ ...posted, "tenders.0.amount": "1.250", "tenders.1.rate": "1,250" });
  const errors = { "tenders.0.amount": [expect.any(String)], "tenders.1.rate": [expect.any(String)] };
  expect(() => fields.checked(readTenders(fields))).toThrow(expect.objectContaining({ body: { errors } }));
});
