import * as forms from "#contract/admin-payment-forms.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { allForms, saveForm } from "./manage-forms.ts";

export function paymentFormAdminRoutes(api: Api, services: Services): void {
  api.openapi(forms.listForms, async (c) => c.json({ data: await allForms(services) }, 200));

  api.openapi(forms.createForm, async (c) =>
    c.json({ data: await saveForm(services, c.req.valid("json")) }, 200),
  );

  api.openapi(forms.replaceForm, async (c) => {
    return c.json({ data: await saveForm(services, c.req.valid("json"), c.req.valid("param").id) }, 200);
  });
}
