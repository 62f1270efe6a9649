import { eq } from "drizzle-orm";
import { Refusal } from "#server/platform/http/refusal.ts";
import { refusals } from "../currencies/messages.ts";
import type { CurrencyPart } from "../currencies/parts.ts";
import { paymentForms } from "./tables.ts";

export const paymentFormCurrencies: CurrencyPart = {
  /** An empty list of currencies would mean "all", so no form may be left with one. */
  async withdraw(tx, { code }) {
    for (const form of await tx.select().from(paymentForms).orderBy(paymentForms.id).for("no key update")) {
      if (!form.currencyCodes.includes(code)) continue;
      const currencyCodes = form.currencyCodes.filter((other) => other !== code);
      if (currencyCodes.length === 0) throw new Refusal(409, refusals.onlyCurrencyOf(code, form.name.es));
      await tx.update(paymentForms).set({ currencyCodes }).where(eq(paymentForms.id, form.id));
    }
  },
};
