import { dayRatesOf, rateBetween } from "#domain/money/day-rates.ts";
import { differsPast, showRate } from "#domain/money/rates.ts";
import type { Exchange } from "#domain/orders/tenders.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { CurrencyRow } from "#server/terms/currencies/tables.ts";
import type { OrderRow } from "../records/tables.ts";
import { ledgerMessages } from "./messages.ts";

/** The currencies that an order can be paid in, and at what rates. */

/** In basis points. Past this, a rate is taken for a typo. */
const MOST_DRIFT = { owner: 5000, team: 1000 };

type Priced = Pick<OrderRow, "currency" | "dayRates">;

/** The rate of the order's day, then today's. A currency that was added later has only today's. */
export function knownRates(
  { currency, dayRates }: Priced,
  code: string,
  currencies: CurrencyRow[],
): string[] {
  return [dayRates, dayRatesOf(currencies)].flatMap(
    (rates) => rateBetween(rates, currency.short_name, code) ?? [],
  );
}

export function stepOf(code: string, currencies: CurrencyRow[]): number {
  return currencies.find((row) => row.code === code)?.priceStep ?? 1;
}

export function ownExchange({ currency }: Priced, currencies: CurrencyRow[]): Exchange {
  return { currency: currency.short_name, rate: null, step: stepOf(currency.short_name, currencies) };
}

/** The order's own currency, and then the store's others at the rate of its day. */
export function exchangesOf(order: Priced, currencies: CurrencyRow[]): Exchange[] {
  const own = ownExchange(order, currencies);
  const others = currencies.flatMap(({ code, priceStep }) => {
    const [rate] = code === own.currency ? [] : knownRates(order, code, currencies);
    return rate ? [{ currency: code, rate, step: priceStep }] : [];
  });
  return [own, ...others];
}

export function isOddRate({ user }: TeamAuthor, known: string[], rate: string): boolean {
  const bound = MOST_DRIFT[user.role === "owner" ? "owner" : "team"];
  return known.every((each) => differsPast(bound, each, rate));
}

/** With no rate named, that of the order's day. `at` starts the names of the fields in a refusal. */
export function namedExchange(
  order: Priced,
  currencies: CurrencyRow[],
  author: TeamAuthor,
  named: { currency?: string; rate?: string },
  at = "",
): Exchange {
  const own = ownExchange(order, currencies);
  const { currency = own.currency } = named;
  if (currency === own.currency) return own;
  const known = knownRates(order, currency, currencies);
  const [proposed] = known;
  if (!proposed) throw fieldRefusal(`${at}currency`, ledgerMessages.noRate(currency));
  const { rate = proposed } = named;
  if (isOddRate(author, known, rate)) {
    const shown = showRate(own.currency, currency, proposed);
    throw fieldRefusal(`${at}rate`, ledgerMessages.oddRate(shown));
  }
  return { currency, rate, step: stepOf(currency, currencies) };
}
