import { PESOS, readRate } from "#domain/money/rates.ts";
import { byCurrency, type Sum } from "#domain/money/sums.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import { type Exchange, missingIn, settle, type Tender } from "#domain/orders/tenders.ts";
import type { Typed } from "./tender-form.ts";

/** What the fields for taking money show while they are typed in. */

export interface Reckoning {
  /** A row each, with what the other rows leave to pay in its currency. */
  tenders: (Tender & { missing: number })[];
  /** Whether every typed amount could be read. */
  isClear: boolean;
  /** The same debt, in each currency. */
  missing: Sum[];
  change: Sum[];
  /** What transfers bring beyond what is due, in the order's currency. */
  excess: number;
}

export function reckon(due: number, [own, ...others]: [Exchange, ...Exchange[]], typed: Typed): Reckoning {
  const exchanges = [
    own,
    ...others.map((other) => ({ ...other, rate: readRate(typed.rates[other.currency] ?? "") ?? other.rate })),
  ];
  const exchangeOf = (code: string): Exchange => exchanges.find(({ currency }) => currency === code) ?? own;
  const read = typed.tenders.map(({ currency, method, amount }) => ({
    ...exchangeOf(currency),
    method,
    amount: readAmount(amount, exchangeOf(currency).currency) ?? 0,
  }));
  const given = (list: Tender[]): Tender[] => list.filter(({ amount }) => amount > 0);
  // Of the rows left empty, the last takes what is missing.
  const open = typed.tenders.map(({ amount }) => amount.trim()).lastIndexOf("");
  const tenders = read.map((tender, position) => {
    const missing = missingIn(due, own, given(read.filter((other) => other !== tender)), tender);
    return { ...tender, missing, amount: position === open ? missing : tender.amount };
  });
  // Sum for an order that owes nothing gets no change.
  const { tenders: settled, left } = settle(
    due,
    own,
    due > 0 ? given(tenders) : [],
    typed.changeIn.map(exchangeOf),
  );
  return {
    tenders,
    isClear: typed.tenders.every(
      ({ amount, currency }) =>
        amount.trim() === "" || readAmount(amount, exchangeOf(currency).currency) !== null,
    ),
    missing: (left > 0 ? exchanges : []).map((exchange) => ({
      amount: missingIn(due, own, given(tenders), exchange),
      currency: exchange.currency,
    })),
    change: byCurrency(settled.flatMap(({ change }) => change)),
    excess: Math.max(0, settled.reduce((sum, { value }) => sum + value, 0) - due),
  };
}

const NOTES = { pesos: [100, 500, 1000, 5000], others: [1, 5, 10, 20, 50, 100] };

/** The round sums that someone is likely to hand over for that amount. */
export function likelyNotes({ amount, currency }: Sum): number[] {
  const sums = NOTES[currency === PESOS ? "pesos" : "others"].map(
    (note) => Math.ceil(amount / (note * 100)) * note * 100,
  );
  return [...new Set(sums)].filter((sum) => sum > amount).slice(0, 4);
}

/** The order's currency, those handed over, and pesos: each alone, and then whole units with the rest in pesos. */
export function waysToGiveChange(exchanges: Exchange[], tenders: Tender[]): string[][] {
  const codes = exchanges
    .map(({ currency }) => currency)
    .filter(
      (code, position) =>
        position === 0 ||
        code === PESOS ||
        tenders.some(({ currency, method }) => currency === code && method === "cash"),
    );
  const mixed = codes.includes(PESOS) ? codes.filter((code) => code !== PESOS) : [];
  return [...codes.map((code) => [code]), ...mixed.map((code) => [code, PESOS])];
}
