import { eq } from "drizzle-orm";
import type { Db } from "../platform/database/database.ts";
import { fieldRefusal } from "../platform/http/refusal.ts";
import type { StoreTerms } from "../settings/terms.ts";
import { paymentMessages } from "./messages.ts";
import { type PaymentFormRow, paymentForms } from "./tables.ts";

/** The forms on offer, each with the currencies that both it and the store have. */
export async function offeredForms(db: Db, store: StoreTerms): Promise<PaymentFormRow[]> {
  const known = store.currencies.map(({ code }) => code);
  const forms = await db
    .select()
    .from(paymentForms)
    .where(eq(paymentForms.isActive, true))
    .orderBy(paymentForms.position, paymentForms.id);
  return forms
    .map((form) => ({
      ...form,
      currencyCodes:
        form.currencyCodes.length > 0 ? form.currencyCodes.filter((code) => known.includes(code)) : known,
    }))
    .filter(({ currencyCodes }) => currencyCodes.length > 0);
}

export async function chosenForm(db: Db, store: StoreTerms, id: number): Promise<PaymentFormRow> {
  const form = (await offeredForms(db, store)).find((offered) => offered.id === id);
  if (!form) throw fieldRefusal("payment", paymentMessages.unknownForm);
  return form;
}
