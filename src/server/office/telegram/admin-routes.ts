import type { Context } from "hono";
import * as calls from "#contract/admin/telegram.ts";
import { attemptOf, errandOnce } from "#server/people/admin-requests/repeats.ts";
import { adminWrite, authorOf } from "#server/people/change-log/record.ts";
import type { Api, Environment } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readTelegram, removeBot, saveBot, startLinking, testChat, unlinkChat } from "./set-up.ts";

export function telegramAdminRoutes(api: Api, services: Services): void {
  async function show(c: Context<Environment>): Promise<{ data: calls.TelegramSettings }> {
    return { data: await readTelegram(services.db, authorOf(services, c), c.var.visitor.language) };
  }

  api.openapi(calls.showTelegram, async (c) => c.json(await show(c), 200));

  api.openapi(calls.saveBot, async (c) => {
    await saveBot(services, authorOf(services, c), c.req.valid("json").token);
    return c.json(await show(c), 200);
  });

  for (const [route, write] of [
    [calls.removeBot, removeBot],
    [calls.awaitLink, startLinking],
    [calls.unlinkChat, unlinkChat],
  ] as const) {
    api.openapi(route, async (c) => {
      await adminWrite(services, c, write);
      return c.json(await show(c), 200);
    });
  }

  api.openapi(calls.testChat, async (c) => {
    const attempt = attemptOf(services, c);
    await errandOnce(services.db, attempt, () => testChat(services, attempt.author));
    return c.json(await show(c), 200);
  });
}
