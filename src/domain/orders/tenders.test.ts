import fc from "fast-check";
import { expect, test } from "vitest";
import { dueIn, type Exchange, settle, type Tender } from "./tenders.ts";

const inDollars = {
  USD: { currency: "USD", rate: null, step: 1 },
  CUP: { currency: "CUP", rate: "490", step: 500 },
};
const inPesos = {
  USD: { currency: "USD", rate: "490", step: 1 },
  CUP: { currency: "CUP", rate: null, step: 500 },
};
const cash = (amount: number, exchange: Exchange): Tender => ({ ...exchange, amount, method: "cash" });
const changeOf = ({ tenders }: ReturnType<typeof settle>) =>
  tenders.flatMap(({ change }) => change.map(({ amount, currency }) => `${amount} ${currency}`));

test("32.00 USD paid with 20 USD and 6,000 CUP at 490 leaves 120 CUP of change, whichever is handed first", () => {
  const handed = [cash(2000, inDollars.USD), cash(600_000, inDollars.CUP)];
  for (const tenders of [handed, handed.toReversed()]) {
    const settled = settle(3200, inDollars.USD, tenders);
    expect([settled.left, settled.tenders.map(({ value }) => value)]).toEqual([0, [2000, 1200]]);
    expect(changeOf(settled)).toEqual(["12000 CUP"]);
  }
});

test("an order in pesos paid with dollars gets its change in pesos, with nothing lost to dollar cents", () => {
  expect(changeOf(settle(400_000, inPesos.CUP, [cash(1000, inPesos.USD)]))).toEqual(["90000 CUP"]);
});

test("change can be whole dollars and the rest in pesos", () => {
  const { USD, CUP } = inDollars;
  expect(changeOf(settle(1250, USD, [cash(2000, USD)]))).toEqual(["750 USD"]);
  expect(changeOf(settle(1250, USD, [cash(2000, USD)], [CUP]))).toEqual(["367500 CUP"]);
  expect(changeOf(settle(1250, USD, [cash(2000, USD)], [USD, CUP]))).toEqual(["700 USD", "24500 CUP"]);
});

test("cash for a weighed total needs no centavos, and takes them if they come", () => {
  const paid = (amount: number) => settle(129_050, inPesos.CUP, [cash(amount, inPesos.CUP)]);
  expect([129_000, 129_050, 500_000].map((amount) => [paid(amount).left, ...changeOf(paid(amount))])).toEqual(
    [[0], [0], [0, "371000 CUP"]],
  );
  expect(paid(128_500).left).toBe(550);
  expect(settle(129_050, inPesos.CUP, [{ ...inPesos.CUP, amount: 129_000, method: "transfer" }]).left).toBe(
    50,
  );
});

test("a converted amount is rounded to the step, and never to nothing", () => {
  expect(dueIn(1201, "USD", inDollars.CUP)).toBe(588_500);
  expect(dueIn(42_750, "CUP", inPesos.CUP)).toBe(42_750);
  expect(dueIn(100, "CUP", inPesos.USD)).toBe(1);
});

test("a transfer counts first and gives no change", () => {
  const transfer = (amount: number): Tender => ({ ...inDollars.CUP, amount, method: "transfer" });
  const mixed = settle(1500, inDollars.USD, [cash(1000, inDollars.USD), transfer(490_000)]);
  expect(changeOf(mixed)).toEqual(["500 USD"]);
  expect(settle(500, inDollars.USD, [transfer(490_000)]).tenders).toMatchObject([
    { value: 1000, change: [] },
  ]);
});

test("cash never pays more than is due, and what stays in the till is its value to within a step", () => {
  const handed = fc.array(fc.tuple(fc.constantFrom("USD", "CUP"), fc.integer({ min: 1, max: 3000 })), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 6000 }),
      handed,
      fc.subarray(["USD", "CUP"] as const),
      (due, given, back) => {
        const tenders = given.map(([code, size]) =>
          cash(code === "CUP" ? size * 500 : size, inDollars[code]),
        );
        const settled = settle(
          due,
          inDollars.USD,
          tenders,
          back.map((code) => inDollars[code]),
        );
        const paid = settled.tenders.reduce((sum, { value }) => sum + value, 0);
        expect(paid + settled.left).toBe(due);
        const worth = ({ amount, currency }: { amount: number; currency: string }) =>
          amount / (currency === "CUP" ? 490 : 1);
        const kept = settled.tenders.reduce(
          (sum, tender) =>
            sum + worth(tender) - tender.change.reduce((given, each) => given + worth(each), 0),
          0,
        );
        expect(Math.abs(kept - paid)).toBeLessThanOrEqual(tenders.length * (500 / 490));
      },
    ),
    { seed: 17, numRuns: 500 },
  );
});
