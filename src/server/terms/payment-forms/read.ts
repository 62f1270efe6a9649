import type { Db } from "#server/platform/database/database.ts";
import { type Prepared, prepared } from "#server/platform/database/prepared.ts";
import { readCurrencies } from "../currencies/read.ts";
import type { CurrencyRow } from "../currencies/tables.ts";
import { loadSettings } from "../settings/row.ts";
import type { SettingsRow } from "../settings/tables.ts";
import { type PaymentFormRow, paymentForms } from "./tables.ts";

/** Every form, usable or not, in the merchant's order. */
export const formsInOrder: Prepared<PaymentFormRow[]> = prepared((db) =>
  db.select().from(paymentForms).orderBy(paymentForms.position, paymentForms.id),
);

/** What decides which forms are on offer. */
export interface FormTerms {
  settings: SettingsRow;
  /** The main one first. */
  currencies: CurrencyRow[];
  mainCurrency: CurrencyRow;
  /** Usable or not: see `offeredForms`. */
  paymentForms: PaymentFormRow[];
}

export async function loadFormTerms(db: Db): Promise<FormTerms> {
  const { all, main } = await readCurrencies(db);
  const settings = await loadSettings(db);
  return { settings, currencies: all, mainCurrency: main, paymentForms: await formsInOrder(db) };
}
