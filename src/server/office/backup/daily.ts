import { and, desc, eq, isNotNull, lte, ne, not } from "drizzle-orm";
import type { Localized } from "#domain/text/language.ts";
import { HOUR } from "#domain/time/durations.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { mailMerchants } from "#server/terms/settings/merchants.ts";
import { keepBackup } from "./kept-backups.ts";
import { backupMessages, explainFailure } from "./messages.ts";
import { dailyBackups } from "./tables.ts";

/** After a failure, or a process that died halfway. */
const RETRY_AFTER_MS = HOUR;

/** Null when the day's backup is done, or is not this process's to try now. */
async function claimDay(db: Db, day: string, now: Date): Promise<typeof dailyBackups.$inferSelect | null> {
  // Read first: the upsert would write to the disk even when it changes nothing.
  if (await db.$count(dailyBackups, and(eq(dailyBackups.day, day), dailyBackups.isDone))) return null;
  const [claim] = await db
    .insert(dailyBackups)
    .values({ day, triedAt: now })
    .onConflictDoUpdate({
      target: dailyBackups.day,
      set: { triedAt: now },
      setWhere: and(
        not(dailyBackups.isDone),
        lte(dailyBackups.triedAt, new Date(now.getTime() - RETRY_AFTER_MS)),
      ),
    })
    .returning();
  return claim ?? null;
}

async function tellOwners(tx: Db, services: Services, problem: Localized): Promise<void> {
  await mailMerchants(tx, services, (language) => ({
    subject: backupMessages.failedSubject[language],
    paragraphs: [problem[language], backupMessages.willRetry[language]],
    action: {
      label: backupMessages.seeBackups[language],
      url: `${services.config.publicUrl}/admin/settings/backups`,
    },
  }));
}

/** A demo keeps none: one made because the database was lost must not rotate the real store's backups away. */
export async function dailyBackupsKept({ config, db }: Services): Promise<number> {
  return (await currentTerms({ db })).settings.isDemo ? 0 : config.dailyBackups;
}

/** A recurring job: one backup for each Havana day, by whichever process comes first. */
export async function makeDailyBackup(services: Services, stopping?: AbortSignal): Promise<void> {
  const { db, config, log, now } = services;
  if ((await dailyBackupsKept(services)) === 0) return;
  const day = havanaDay(now());
  const claim = await claimDay(db, day, now());
  if (!claim) return;
  const isToday = eq(dailyBackups.day, day);
  try {
    const { name, size } = await keepBackup(services, "daily", stopping);
    log.info({ name, size, folder: config.backupDir }, "made the daily backup");
  } catch (err) {
    if (stopping?.aborted) {
      // Not a failure: the next start may try at once.
      await db
        .update(dailyBackups)
        .set({ triedAt: new Date(0) })
        .where(isToday);
      return;
    }
    log.error({ err }, "the daily backup failed");
    const problem = explainFailure(err);
    await db.transaction(async (tx) => {
      await tx.update(dailyBackups).set({ problem }).where(isToday);
      if (!claim.problem) await tellOwners(tx, services, problem);
    });
    return;
  }
  await db.transaction(async (tx) => {
    await tx.update(dailyBackups).set({ isDone: true, problem: null }).where(isToday);
    await tx.delete(dailyBackups).where(ne(dailyBackups.day, day));
  });
}

/** Null unless a daily backup has failed since the last good one. */
export async function lastBackupProblem({
  db,
  config,
}: Pick<Services, "db" | "config">): Promise<Localized | null> {
  if (config.dailyBackups === 0) return null;
  const [failed] = await db
    .select()
    .from(dailyBackups)
    .where(isNotNull(dailyBackups.problem))
    .orderBy(desc(dailyBackups.day))
    .limit(1);
  return failed?.problem ?? null;
}
