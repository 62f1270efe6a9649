import * as calls from "#contract/admin-mail.ts";
import { authorOf } from "../change-log/record.ts";
import type { Api } from "../platform/http/api.ts";
import type { Services } from "../services.ts";
import { readMailSettings, removeMailAccount, saveMailAccount, testMail } from "./mail-account.ts";

export function mailAdminRoutes(api: Api, services: Services): void {
  const current = async (): Promise<{ data: calls.MailSettings }> => ({
    data: await readMailSettings(services),
  });

  api.openapi(calls.showMail, async (c) => c.json(await current(), 200));

  api.openapi(calls.saveMail, async (c) => {
    await saveMailAccount(services, authorOf(services, c.var.visitor), c.req.valid("json"));
    return c.json(await current(), 200);
  });

  api.openapi(calls.removeMail, async (c) => {
    await removeMailAccount(services, authorOf(services, c.var.visitor));
    return c.json(await current(), 200);
  });

  api.openapi(calls.testMail, async (c) => {
    await testMail(services, authorOf(services, c.var.visitor));
    return c.json(await current(), 200);
  });
}
