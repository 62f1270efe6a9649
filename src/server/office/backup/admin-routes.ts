import * as calls from "#contract/admin/backups.ts";
import { attemptOf, errandOnce } from "#server/people/admin-requests/repeats.ts";
import { authorOf, logChange } from "#server/people/change-log/record.ts";
import type { Api } from "#server/platform/http/api.ts";
import type { Services } from "#server/platform/services/services.ts";
import { dailyBackupsKept, lastBackupProblem } from "./daily.ts";
import { answerDownload } from "./download.ts";
import { keepBackup, listKept } from "./kept-backups.ts";
import { backupMessages, explainFailure } from "./messages.ts";

export function backupAdminRoutes(api: Api, services: Services): void {
  const { db, config, log } = services;
  /** Whoever asks while a backup is under way waits for that one. */
  let underWay: Promise<calls.KeptBackup> | undefined;

  api.openapi(calls.listBackups, async (c) => {
    const problem = (await lastBackupProblem(services))?.[c.var.visitor.language] ?? null;
    const files = await listKept(config.backupDir);
    return c.json({ data: { files, daily_kept: await dailyBackupsKept(services), problem } }, 200);
  });

  api.openapi(calls.makeBackup, async (c) => {
    const attempt = attemptOf(services, c);
    try {
      const data = await errandOnce(db, attempt, async () => {
        underWay ??= keepBackup(services, "on_request").finally(() => {
          underWay = undefined;
        });
        const made = await underWay;
        await logChange(db, attempt.author, { area: "settings", summary: backupMessages.made });
        return made;
      });
      return c.json({ data }, 200);
    } catch (err) {
      log.error({ err }, "the backup that an owner asked for failed");
      return c.json({ message: explainFailure(err)[c.var.visitor.language] }, 507);
    }
  });

  api.openapi(calls.downloadBackup, (c) =>
    answerDownload(services, authorOf(services, c), c.req.raw, c.req.valid("param").name),
  );
}
