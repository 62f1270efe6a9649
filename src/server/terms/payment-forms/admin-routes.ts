import * as forms from "#contract/admin/payment-forms.ts";
import { attemptOf } from "#server/people/admin-requests/repeats.ts";
import { adminWrite, authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { addForm, allForms, changeForm, deleteForm, replaceForm } from "./manage-forms.ts";
import { paymentMessages } from "./messages.ts";

export function paymentFormAdminRoutes(api: Api, services: Services): void {
  api.openapi(forms.listForms, async (c) => c.json({ data: await allForms(services) }, 200));

  api.openapi(forms.createForm, async (c) => {
    const input = c.req.valid("json");
    return c.json({ data: await addForm(services, attemptOf(services, c, input), input) }, 200);
  });

  api.openapi(forms.replaceForm, async (c) => {
    const author = authorOf(services, c);
    const data = await replaceForm(services, author, c.req.valid("param").id, c.req.valid("json"));
    return c.json({ data }, 200);
  });

  api.openapi(forms.deleteForm, async (c) => {
    await adminWrite(services, c, (tx, author) => deleteForm(tx, services, author, c.req.valid("param").id));
    return c.json({ message: paymentMessages.formDeleted[c.var.visitor.language] }, 200);
  });

  api.openapi(forms.changeForm, async (c) => {
    const author = authorOf(services, c);
    const data = await changeForm(services, author, c.req.valid("param").id, c.req.valid("json"));
    return c.json({ data }, 200);
  });
}
