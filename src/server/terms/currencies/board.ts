import { eq, sql } from "drizzle-orm";
import type { AdminCurrency, CurrencyBoard } from "#contract/admin/currencies.ts";
import { toDecimal } from "#domain/money/money.ts";
import { toPercent } from "#domain/money/percent.ts";
import { SOURCE_NAMES } from "#domain/money/rate-wording.ts";
import { quoteOf, showQuote } from "#domain/money/rates.ts";
import type { Localized } from "#domain/text/language.ts";
import {
  type Author,
  changedFields,
  type Described,
  describedText,
  logChange,
} from "#server/people/change-log/record.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { refusals } from "./messages.ts";
import { hasPrices } from "./parts.ts";
import { readCurrencies, type StoreCurrencies } from "./read.ts";
import { type CurrencyRow, currencies, rateFeeds } from "./tables.ts";

/**
 * The first step of a transaction that writes amounts: taken after a row's lock, it could deadlock with a
 * change of main currency. Gives the main currency's code.
 */
export async function holdMainCurrency(tx: Db, pricedIn?: string): Promise<string> {
  const { code } = (await readCurrencies(tx)).main;
  if (pricedIn && pricedIn.toUpperCase() !== code) throw new Refusal(409, refusals.mainChanged(code));
  return code;
}

/** Each rate depends on which currency is the main one, so writers take turns. Readers do not wait. */
export async function lockCurrencies(tx: Db): Promise<StoreCurrencies> {
  await tx.execute(sql`lock table ${currencies} in exclusive mode`);
  return readCurrencies(tx);
}

export function currencyWithId({ all }: StoreCurrencies, id: number): CurrencyRow {
  const currency = all.find((row) => row.id === id);
  if (!currency) throw new Refusal(404, refusals.notFound);
  return currency;
}

export async function eltoqueToken(db: Db): Promise<string | null> {
  const [feed] = await db.select().from(rateFeeds).where(eq(rateFeeds.source, "eltoque"));
  return feed?.token ?? null;
}

export function presentAdminCurrency(row: CurrencyRow, main: CurrencyRow): AdminCurrency {
  const pair = { main: main.code, other: row.code };
  const problem = row.rateProblem;
  const editable = {
    short_name: row.code,
    name: row.name,
    symbol: row.symbol,
    position: row.position,
    main: row.isMain,
    exchange_rate: row.exchangeRate,
    price_step: row.priceStep,
    quote: quoteOf(row.exchangeRate, pair),
    source: row.rateSource,
    margin: row.rateMargin,
    bound: row.rateBound,
  };
  return {
    id: row.id,
    ...editable,
    rate_set_at: row.rateSetAt?.toISOString() ?? null,
    problem: problem && {
      kind: problem.kind,
      since: problem.since,
      quote: problem.kind === "jump" ? quoteOf(problem.exchangeRate, pair) : null,
    },
    version: versionOf(editable),
  };
}

export async function currencyBoard(services: Services): Promise<CurrencyBoard> {
  const { db } = services;
  const { all, main } = await readCurrencies(db);
  return {
    data: all.map((row) => presentAdminCurrency(row, main)),
    has_prices: await hasPrices(db, services),
    has_eltoque_token: (await eltoqueToken(db)) !== null,
  };
}

export function describeCurrency(row: CurrencyRow, main: CurrencyRow): Described {
  const { quote, source } = presentAdminCurrency(row, main);
  return [
    ...describedText({ es: "Nombre", en: "Name" }, row.name),
    [{ es: "Símbolo", en: "Symbol" }, row.position === "front" ? `${row.symbol}1.00` : `1.00 ${row.symbol}`],
    [{ es: "Tasa", en: "Rate" }, row.isMain ? null : showQuote(quote)],
    [{ es: "Redondeo", en: "Price step" }, row.priceStep > 1 ? toDecimal(row.priceStep) : null],
    [{ es: "Sigue a", en: "Follows" }, source && SOURCE_NAMES[source]],
    [{ es: "Margen", en: "Margin" }, source && `${toPercent(row.rateMargin)}%`],
    [{ es: "Salto máximo", en: "Largest jump" }, source && `${toPercent(row.rateBound)}%`],
  ];
}

interface Update {
  row: CurrencyRow;
  main: CurrencyRow;
  values: Partial<CurrencyRow>;
  summary: Localized;
}

/** Saves the values, and logs those that differ. */
export async function updateCurrency(
  tx: Db,
  author: Author,
  { row, main, values, summary }: Update,
): Promise<void> {
  const saved = onlyRow(await tx.update(currencies).set(values).where(eq(currencies.id, row.id)).returning());
  const fields = changedFields(describeCurrency(row, main), describeCurrency(saved, main));
  if (fields.length > 0)
    await logChange(tx, author, { area: "currencies", recordId: row.id, summary, fields });
}
