import { eq } from "drizzle-orm";
import type { Language } from "#domain/language.ts";
import type { PricingTerms } from "#domain/pricing.ts";
import { readCurrencies } from "../currencies/read.ts";
import type { CurrencyRow } from "../currencies/tables.ts";
import { type DiscountRow, discounts } from "../discounts/tables.ts";
import { type Db, onlyRow } from "../platform/database/database.ts";
import { prepared } from "../platform/database/prepared.ts";
import { type SettingsRow, storeSettings } from "./tables.ts";

/** What the store sells under: its settings, currencies and discounts. */
export interface StoreTerms {
  settings: SettingsRow;
  /** The main one first. */
  currencies: CurrencyRow[];
  mainCurrency: CurrencyRow;
  discounts: DiscountRow[];
}

/** The terms as one visitor meets them at one instant. */
export interface VisitorTerms extends PricingTerms<DiscountRow> {
  language: Language;
  currency: CurrencyRow;
}

const selectSettings = prepared((db) => db.select().from(storeSettings));
const selectDiscounts = prepared((db) =>
  db.select().from(discounts).where(eq(discounts.isActive, true)).orderBy(discounts.id),
);

export async function loadSettings(db: Db): Promise<SettingsRow> {
  return onlyRow(await selectSettings(db));
}

export async function loadStoreTerms(db: Db): Promise<StoreTerms> {
  const { all, main } = await readCurrencies(db);
  return {
    settings: await loadSettings(db),
    currencies: all,
    mainCurrency: main,
    discounts: await selectDiscounts(db),
  };
}

export function termsFor(
  store: StoreTerms,
  { language, currencyCode }: { language: Language; currencyCode: string | undefined },
  now: Date,
): VisitorTerms {
  const currency = store.currencies.find(({ code }) => code === currencyCode) ?? store.mainCurrency;
  return { language, currency, exchangeRate: currency.exchangeRate, discounts: store.discounts, now };
}
