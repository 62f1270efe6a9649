import * as calls from "#contract/admin/mail.ts";
import { attemptOf, errandOnce } from "#server/people/admin-requests/repeats.ts";
import { authorOf } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readMailSettings, removeMailAccount, saveMailAccount, testMail } from "./mail-account.ts";

export function mailAdminRoutes(api: Api, services: Services): void {
  const current = async (): Promise<{ data: calls.MailSettings }> => ({
    data: await readMailSettings(services),
  });

  api.openapi(calls.showMail, async (c) => c.json(await current(), 200));

  api.openapi(calls.saveMail, async (c) => {
    const { version, ...account } = c.req.valid("json");
    const attempt = attemptOf(services, c, account);
    await errandOnce<{ from: string; to: string }>(services.db, attempt, async (earlier) => {
      // A correction still brings the version that its own first save replaced.
      const seen = version === earlier?.from ? earlier.to : version;
      await saveMailAccount(services, attempt.author, { ...account, version: seen });
      return { from: version, to: (await readMailSettings(services)).version };
    });
    return c.json(await current(), 200);
  });

  api.openapi(calls.removeMail, async (c) => {
    await removeMailAccount(services, authorOf(services, c.var.visitor));
    return c.json(await current(), 200);
  });

  api.openapi(calls.testMail, async (c) => {
    const attempt = attemptOf(services, c);
    await errandOnce(services.db, attempt, () => testMail(services, attempt.author));
    return c.json(await current(), 200);
  });
}
