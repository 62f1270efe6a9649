import { and, isNotNull, isNull } from "drizzle-orm";
import type { Emblem } from "#domain/emblems/words.ts";
import type { CategoryParents } from "#domain/money/discounts.ts";
import type { PricingTerms } from "#domain/money/pricing.ts";
import type { Language } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { prepared } from "#server/platform/database/prepared.ts";
import { readCurrencies } from "../currencies/read.ts";
import type { CurrencyRow } from "../currencies/tables.ts";
import { loadCategoryParents } from "../discounts/category-parents.ts";
import { type DiscountRow, discounts } from "../discounts/tables.ts";
import { type FormTerms, loadFormTerms } from "../payment-forms/forms.ts";
import { loadSchedules, type Schedules } from "../schedules/read.ts";
import { loadZones, type Zones } from "../zones/tariff.ts";

/** What the store sells under: its settings, currencies, discounts, ways to pay, delivery zones and their schedules. */
export interface StoreTerms extends FormTerms {
  /** The automatic ones. Those with a code stay in the database, so that no list or price can show one. */
  discounts: DiscountRow[];
  /** Enough of those to tell whether a shopper is asked for one. */
  codes: Pick<DiscountRow, "id" | "startsAt" | "endsAt" | "maxUses">[];
  categoryParents: CategoryParents;
  zones: Zones;
  schedules: Schedules;
}

/** The terms as one visitor meets them at one instant. */
export interface VisitorTerms extends PricingTerms<DiscountRow> {
  language: Language;
  currency: CurrencyRow;
  /** The drawings that suit each category, by its id. The shelf adds them, for products with no photo. */
  categoryEmblems?: ReadonlyMap<number, readonly Emblem[]>;
}

const selectDiscounts = prepared((db) =>
  db
    .select()
    .from(discounts)
    .where(and(discounts.isActive, isNull(discounts.code)))
    .orderBy(discounts.id),
);

const selectCodes = prepared((db) =>
  db
    .select({
      id: discounts.id,
      startsAt: discounts.startsAt,
      endsAt: discounts.endsAt,
      maxUses: discounts.maxUses,
    })
    .from(discounts)
    .where(and(discounts.isActive, isNotNull(discounts.code))),
);

export async function loadStoreTerms(db: Db): Promise<StoreTerms> {
  return {
    ...(await loadFormTerms(db)),
    discounts: await selectDiscounts(db),
    codes: await selectCodes(db),
    categoryParents: await loadCategoryParents(db),
    zones: await loadZones(db),
    schedules: await loadSchedules(db),
  };
}

/**
 * Terms that were read just before a transaction, for use with the prices that it reads. Keeps the main currency
 * from changing until the commit, and rereads the terms if that currency has changed.
 */
export async function holdTerms(tx: Db, kept: StoreTerms): Promise<StoreTerms> {
  const { main } = await readCurrencies(tx);
  return main.code === kept.mainCurrency.code ? kept : loadStoreTerms(tx);
}

export function termsFor(
  store: StoreTerms,
  { language, currencyCode }: { language: Language; currencyCode: string | undefined },
  now: Date,
): VisitorTerms {
  const currency = store.currencies.find(({ code }) => code === currencyCode) ?? store.mainCurrency;
  const { exchangeRate, priceStep, isMain } = currency;
  const mainStep = store.mainCurrency.priceStep;
  return {
    language,
    currency,
    exchangeRate,
    priceStep,
    isMain,
    mainStep,
    discounts: store.discounts,
    categoryParents: store.categoryParents,
    now,
  };
}
