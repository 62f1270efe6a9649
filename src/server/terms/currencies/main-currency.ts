import { eq, sql } from "drizzle-orm";
import type { MakeMainInput, NewCurrency } from "#contract/admin/currencies.ts";
import { crossRate, showQuote } from "#domain/money/rates.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencyWithId, lockCurrencies, presentAdminCurrency } from "./board.ts";
import { logged, refusals } from "./messages.ts";
import { hasPrices } from "./parts.ts";
import { readCurrencies } from "./read.ts";
import { currencies } from "./tables.ts";

export async function makeMain(
  tx: Db,
  services: Services,
  author: Author,
  id: number,
  input: MakeMainInput,
): Promise<void> {
  // Waits for the checkouts under way and holds new ones, or one could meet old rates with new prices.
  await tx.execute(sql`lock table ${currencies} in access exclusive mode`);
  const store = await readCurrencies(tx);
  const next = currencyWithId(store, id);
  if (next.isMain) return;
  const shown = presentAdminCurrency(next, store.main);
  requireVersion(input.version, shown);
  if (!input.convert && (await hasPrices(tx, services))) throw fieldRefusal("convert", refusals.mustConvert);
  for (const part of services.currencyParts) await part.convert?.(tx, next, store.main.code);

  // The two swap places, and the rate between them is still the same rate, from the same source.
  const { rateSetAt, rateSource, rateMargin, rateBound } = next;
  for (const row of store.all.filter((other) => other !== next)) {
    const exchangeRate = crossRate(
      { main: next.code, other: row.code },
      { main: next.exchangeRate, other: row.exchangeRate },
    );
    const inherited = row.isMain && { rateSetAt, rateSource, rateMargin, rateBound };
    await tx
      .update(currencies)
      .set({ isMain: false, exchangeRate, rateProblem: null, ...inherited })
      .where(eq(currencies.id, row.id));
  }
  await tx
    .update(currencies)
    .set({ isMain: true, exchangeRate: "1", rateSource: null, rateProblem: null })
    .where(eq(currencies.id, id));
  await logChange(tx, author, {
    area: "currencies",
    recordId: id,
    summary: logged.madeMain(store.main.code, next.code),
    fields: [
      { field: { es: "Tasa de la conversión", en: "Converted at" }, from: null, to: showQuote(shown.quote) },
    ],
  });
}

/** A new store chooses what it prices in, with no rate to give. */
export async function replaceMain(
  tx: Db,
  services: Services,
  author: Author,
  input: NewCurrency,
): Promise<void> {
  const { all, main } = await lockCurrencies(tx);
  const { short_name: code, name, symbol, position, price_step: priceStep = 1 } = input;
  if (code === main.code) return;
  if (all.length > 1 || (await hasPrices(tx, services))) throw new Refusal(409, refusals.cannotReplace);
  for (const part of services.currencyParts) await part.withdraw?.(tx, main);
  await tx.update(currencies).set({ code, name, symbol, position, priceStep, rateSetAt: author.at });
  await logChange(tx, author, {
    area: "currencies",
    recordId: main.id,
    summary: logged.madeMain(main.code, code),
  });
}
