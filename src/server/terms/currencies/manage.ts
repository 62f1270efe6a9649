import { eq } from "drizzle-orm";
import type { CurrencyEdit, CurrencyInput, RateInput } from "#contract/admin/currencies.ts";
import { exchangeRateOf, movesPast, type Pair, quoteOf, showQuote } from "#domain/money/rates.ts";
import { MAX_CURRENCIES } from "#domain/store/limits.ts";
import { type Author, changedFields, logChange } from "#server/people/change-log/record.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import {
  currencyWithId,
  describeCurrency,
  eltoqueToken,
  lockCurrencies,
  presentAdminCurrency,
  updateCurrency,
} from "./board.ts";
import { logged, refusals } from "./messages.ts";
import { currencies, rateFeeds } from "./tables.ts";

/** In basis points. A larger change is more often a typo than a move of the market. */
const UNCONFIRMED_CHANGE = 2000;

function typedRate(input: { unit: string; rate: string }, { main, other }: Pair): string {
  const unit = input.unit.toUpperCase();
  if (unit !== main && unit !== other) throw fieldRefusal("unit", refusals.otherUnit(main, other));
  return exchangeRateOf({ unit, rate: input.rate }, main);
}

export async function addCurrency(tx: Db, author: Author, input: CurrencyInput): Promise<void> {
  const { all, main } = await lockCurrencies(tx);
  const { short_name: code, name, symbol, position } = input;
  if (all.some((row) => row.code === code)) throw fieldRefusal("short_name", refusals.taken(code));
  if (all.length >= MAX_CURRENCIES) throw new Refusal(422, refusals.tooMany);
  const exchangeRate = typedRate(input, { main: main.code, other: code });
  const values = {
    code,
    name,
    symbol,
    position,
    exchangeRate,
    priceStep: input.price_step,
    rateSetAt: author.at,
  };
  const row = onlyRow(await tx.insert(currencies).values(values).returning());
  const fields = changedFields(null, describeCurrency(row, main));
  await logChange(tx, author, { area: "currencies", recordId: row.id, summary: logged.added(code), fields });
}

export async function setRate(tx: Db, author: Author, id: number, input: RateInput): Promise<void> {
  const store = await lockCurrencies(tx);
  const { main } = store;
  const row = currencyWithId(store, id);
  requireVersion(input.version, presentAdminCurrency(row, main));
  if (row.isMain) throw fieldRefusal("rate", refusals.mainHasNoRate);
  const pair = { main: main.code, other: row.code };
  const exchangeRate = typedRate(input, pair);
  if (!input.confirm && movesPast(UNCONFIRMED_CHANGE, row.exchangeRate, exchangeRate, pair)) {
    const shown = (rate: string): string => showQuote(quoteOf(rate, pair));
    throw fieldRefusal("confirm", refusals.bigChange(shown(row.exchangeRate), shown(exchangeRate)));
  }
  // A rate typed by hand answers a jump, but does not mend a source that is down.
  const rateProblem = row.rateProblem?.kind === "jump" ? null : row.rateProblem;
  const values = { exchangeRate, rateSetAt: author.at, rateProblem };
  await updateCurrency(tx, author, { row, main, values, summary: logged.rateSet(row.code) });
}

export async function editCurrency(tx: Db, author: Author, id: number, input: CurrencyEdit): Promise<void> {
  const store = await lockCurrencies(tx);
  const { main } = store;
  const row = currencyWithId(store, id);
  requireVersion(input.version, presentAdminCurrency(row, main));
  const { name, symbol, position, source = null, margin, bound, token } = input;
  if (source && row.isMain) throw fieldRefusal("source", refusals.mainHasNoRate);
  const savedToken = await eltoqueToken(tx);
  if (source === "eltoque" && !token && !savedToken) throw fieldRefusal("token", refusals.tokenNeeded);
  if (token && token !== savedToken) {
    await tx
      .insert(rateFeeds)
      .values({ source: "eltoque", token })
      .onConflictDoUpdate({ target: rateFeeds.source, set: { token } });
    await logChange(tx, author, { area: "currencies", summary: logged.token });
  }
  const rateProblem = source === row.rateSource && margin === row.rateMargin ? row.rateProblem : null;
  const values = {
    name,
    symbol,
    position,
    priceStep: input.price_step ?? row.priceStep,
    rateSource: source,
    rateMargin: margin,
    rateBound: bound,
    rateProblem,
  };
  await updateCurrency(tx, author, { row, main, values, summary: logged.edited(row.code) });
}

export async function removeCurrency(tx: Db, services: Services, author: Author, id: number): Promise<void> {
  const row = currencyWithId(await lockCurrencies(tx), id);
  if (row.isMain) throw new Refusal(409, refusals.mainStays);
  for (const part of services.currencyParts) await part.withdraw?.(tx, row);
  await tx.delete(currencies).where(eq(currencies.id, id));
  await logChange(tx, author, { area: "currencies", recordId: id, summary: logged.removed(row.code) });
}
