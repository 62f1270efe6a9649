import { and, eq, isNull, lte, or } from "drizzle-orm";
import { explainRateProblem } from "#domain/money/rate-wording.ts";
import {
  crossRate,
  movesPast,
  RATE_SOURCES,
  type RateFailure,
  type RateProblem,
  type RateSource,
} from "#domain/money/rates.ts";
import { HOUR } from "#domain/time/durations.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { mailMerchants } from "../settings/merchants.ts";
import { lockCurrencies, presentAdminCurrency, updateCurrency } from "./board.ts";
import { logged } from "./messages.ts";
import { askSource, type PesoPrices } from "./sources.ts";
import { type CurrencyRow, currencies, rateFeeds } from "./tables.ts";

const SOURCE_DIGITS = 6;

const MAIL = {
  subject: { es: "Una tasa de cambio no se actualizó", en: "An exchange rate was not updated" },
  action: { es: "Revisar las monedas", en: "Check the currencies" },
};

/** The rate to apply, or why there is none. */
function judge(
  row: CurrencyRow,
  main: CurrencyRow,
  answer: PesoPrices | RateFailure,
  now: Date,
): string | RateProblem {
  const since = row.rateProblem?.since ?? now.toISOString();
  // A jump that waits for the owner's answer outlasts an outage.
  const failure = (kind: RateFailure): RateProblem =>
    row.rateProblem?.kind === "jump" ? row.rateProblem : { kind, since };
  if (typeof answer === "string") return failure(answer);
  const [mainPesos, ownPesos] = [answer.get(main.code), answer.get(row.code)];
  if (!mainPesos || !ownPesos) return failure("missing");
  const pair = { main: main.code, other: row.code };
  const exchangeRate = crossRate(
    pair,
    { main: ownPesos, other: mainPesos },
    { margin: row.rateMargin, digits: SOURCE_DIGITS },
  );
  return movesPast(row.rateBound, row.exchangeRate, exchangeRate, pair)
    ? { kind: "jump", exchangeRate, since }
    : exchangeRate;
}

/** A connection that comes and goes all day is worth one mail. */
async function claimFailureMail(tx: Db, source: RateSource, now: Date): Promise<boolean> {
  const isDue = or(
    isNull(rateFeeds.failureMailedAt),
    lte(rateFeeds.failureMailedAt, new Date(now.getTime() - 24 * HOUR)),
  );
  const claimed = await tx
    .update(rateFeeds)
    .set({ failureMailedAt: now })
    .where(and(eq(rateFeeds.source, source), isDue))
    .returning();
  return claimed.length > 0;
}

async function applyAnswer(
  tx: Db,
  services: Services,
  source: RateSource,
  answer: PesoPrices | RateFailure,
): Promise<void> {
  const at = services.now();
  const { all, main } = await lockCurrencies(tx);
  const troubled: CurrencyRow[] = [];
  for (const row of all.filter(({ rateSource }) => rateSource === source)) {
    const verdict = judge(row, main, answer, at);
    const values =
      typeof verdict === "string"
        ? { exchangeRate: verdict, rateSetAt: at, rateProblem: null }
        : { rateProblem: verdict };
    await updateCurrency(tx, { user: null, at }, { row, main, values, summary: logged.rateSet(row.code) });
    const isNew =
      !row.rateProblem || (values.rateProblem?.kind === "jump" && row.rateProblem.kind !== "jump");
    if (values.rateProblem && isNew) troubled.push({ ...row, ...values });
  }
  if (troubled.length === 0) return;
  const hasJump = troubled.some(({ rateProblem }) => rateProblem?.kind === "jump");
  if (!hasJump && !(await claimFailureMail(tx, source, at))) return;

  const shown = troubled.map((row) => presentAdminCurrency(row, main));
  const causes = shown.flatMap(({ problem, quote }) =>
    problem ? explainRateProblem(source, problem, quote) : [],
  );
  await mailMerchants(tx, services, (language) => ({
    subject: MAIL.subject[language],
    paragraphs: causes.map((cause) => cause[language]),
    action: { label: MAIL.action[language], url: `${services.config.publicUrl}/admin/currencies` },
  }));
}

/** Asks a source and applies its answer, unless some process has asked it within `restMs`. */
export async function refreshRates(services: Services, source: RateSource, restMs?: number): Promise<void> {
  const { db } = services;
  const askedAt = services.now();
  const isRested =
    restMs === undefined
      ? undefined
      : or(isNull(rateFeeds.askedAt), lte(rateFeeds.askedAt, new Date(askedAt.getTime() - restMs)));
  const [feed] = await db
    .insert(rateFeeds)
    .values({ source, askedAt })
    .onConflictDoUpdate({ target: rateFeeds.source, set: { askedAt }, setWhere: isRested })
    .returning();
  if (!feed) return;
  const answer = await askSource(services, source, feed.token);
  await db.transaction((tx) => applyAnswer(tx, services, source, answer));
}

export async function followRates(services: Services): Promise<void> {
  for (const source of RATE_SOURCES) {
    const followers = await services.db.$count(currencies, eq(currencies.rateSource, source));
    if (followers > 0) await refreshRates(services, source, HOUR);
  }
}
