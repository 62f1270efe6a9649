import type { Context } from "hono";
import * as mail from "#contract/admin/mail.ts";
import * as calls from "#contract/admin/settings.ts";
import { attemptOf, errandOnce } from "#server/people/admin-requests/repeats.ts";
import { authorOf, type TeamAuthor } from "#server/people/change-log/record.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { addBanner, moveBanner, removeBanner, replaceBanner } from "./banners.ts";
import { readMailSettings, removeMailAccount, saveMailAccount, testMail } from "./mail-account.ts";
import { presentSettings } from "./present.ts";
import { loadSettings } from "./row.ts";
import { saveClaimDays, saveLook, saveSocial, saveStaff, saveStore } from "./save-parts.ts";

export function settingsAdminRoutes(api: Api, services: Services): void {
  const by = (c: Context<Environment>): TeamAuthor => authorOf(services, c);

  api.openapi(calls.showSettings, async (c) =>
    c.json({ data: presentSettings(await loadSettings(services.db)) }, 200),
  );
  api.openapi(calls.saveStore, async (c) =>
    c.json({ data: await saveStore(services, by(c), c.req.valid("json")) }, 200),
  );
  api.openapi(calls.saveSocial, async (c) =>
    c.json({ data: await saveSocial(services, by(c), c.req.valid("json")) }, 200),
  );
  api.openapi(calls.saveLook, async (c) =>
    c.json({ data: await saveLook(services, by(c), c.req.valid("json")) }, 200),
  );

  api.openapi(calls.saveStaff, async (c) =>
    c.json({ data: await saveStaff(services, by(c), c.req.valid("json")) }, 200),
  );

  api.openapi(calls.saveClaimDays, async (c) =>
    c.json({ data: await saveClaimDays(services, by(c), c.req.valid("json")) }, 200),
  );

  api.openapi(calls.addBanner, async (c) => {
    const input = c.req.valid("json");
    return c.json({ data: await addBanner(services, attemptOf(services, c, input), input) }, 200);
  });
  api.openapi(calls.replaceBanner, async (c) =>
    c.json({ data: await replaceBanner(services, by(c), c.req.valid("param").id, c.req.valid("json")) }, 200),
  );
  api.openapi(calls.moveBanner, async (c) =>
    c.json(
      { data: await moveBanner(services, by(c), c.req.valid("param").id, c.req.valid("json").place) },
      200,
    ),
  );
  api.openapi(calls.removeBanner, async (c) =>
    c.json(
      { data: await removeBanner(services, by(c), c.req.valid("param").id, c.req.valid("query").version) },
      200,
    ),
  );

  const mailReply = async (): Promise<{ data: mail.MailSettings }> => ({
    data: await readMailSettings(services),
  });

  api.openapi(mail.showMail, async (c) => c.json(await mailReply(), 200));

  api.openapi(mail.saveMail, async (c) => {
    const { version, ...account } = c.req.valid("json");
    const attempt = attemptOf(services, c, account);
    await errandOnce<{ from: string; to: string }>(services.db, attempt, async (earlier) => {
      // A correction still brings the version that its own first save replaced.
      const seen = version === earlier?.from ? earlier.to : version;
      await saveMailAccount(services, attempt.author, { ...account, version: seen });
      return { from: version, to: (await readMailSettings(services)).version };
    });
    return c.json(await mailReply(), 200);
  });

  api.openapi(mail.removeMail, async (c) => {
    await removeMailAccount(services, by(c));
    return c.json(await mailReply(), 200);
  });

  api.openapi(mail.testMail, async (c) => {
    const attempt = attemptOf(services, c);
    await errandOnce(services.db, attempt, () => testMail(services, attempt.author));
    return c.json(await mailReply(), 200);
  });
}
