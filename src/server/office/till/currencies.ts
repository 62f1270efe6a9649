import type { Sum } from "#domain/money/sums.ts";
import { emptyDrawer, type Figures } from "#domain/till/figures.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import { tillMessages } from "./messages.ts";
import type { TillDay } from "./read-day.ts";

/** It exists only on cards. */
const CASHLESS = "MLC";

/** The store's currencies, the main one first, and any deleted one in which the day has cash. */
export async function cashCurrencies(db: Db, { figures, closes }: TillDay): Promise<string[]> {
  const codes = (await readCurrencies(db)).all.map(({ code }) => code);
  const used = [...figures.drawers, ...closes.flatMap(({ counts }) => counts)].map(
    ({ currency }) => currency,
  );
  return [...new Set([...codes.filter((code) => code !== CASHLESS || codes.length === 1), ...used])];
}

/** What a close must count: each currency with cash or an earlier count, and at least one. */
export function figuresToCount({ figures, closes }: TillDay, currencies: string[]): Figures {
  const counted = closes.flatMap(({ counts }) => counts.map(({ currency }) => currency));
  const drawers = currencies.flatMap(
    (code) =>
      figures.drawers.find(({ currency }) => currency === code) ??
      (counted.includes(code) ? emptyDrawer(code) : []),
  );
  return { ...figures, drawers: drawers.length > 0 ? drawers : currencies.slice(0, 1).map(emptyDrawer) };
}

export function requireCurrencies(field: string, sums: Sum[], currencies: string[]): void {
  const named = sums.map(({ currency }) => currency);
  for (const [place, code] of named.entries()) {
    if (!currencies.includes(code)) throw fieldRefusal(field, tillMessages.unknownCurrency(code));
    if (named.indexOf(code) < place) throw fieldRefusal(field, tillMessages.twice(code));
  }
}
