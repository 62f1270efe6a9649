import { listPaymentForms } from "#contract/payments.ts";
import { inLanguage } from "#domain/language.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { offeredForms } from "./forms.ts";

export function paymentRoutes(api: Api, services: Services): void {
  api.openapi(listPaymentForms, async (c) => {
    const { language } = c.var.visitor;
    const forms = await offeredForms(services.db, (await services.catalog.current()).terms);
    const data = forms.map((form) => ({
      id: form.id,
      name: inLanguage(form.name, language),
      description: inLanguage(form.description, language),
      currencies: form.currencyCodes,
    }));
    return c.json({ data }, 200);
  });
}
