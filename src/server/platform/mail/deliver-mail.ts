import { setTimeout as pause } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Services } from "../../services.ts";
import { loadSettings } from "../../settings/terms.ts";
import type { Db } from "../database/database.ts";
import { preparedSql, slot } from "../database/prepared.ts";
import { MAIL_QUEUE, queueOn } from "../jobs/queue.ts";
import { isOutage } from "../outage.ts";
import { compose } from "./compose.ts";
import { enqueue, type QueuedMail } from "./queue-mail.ts";
import { type SendError, secondsUntilRetry } from "./retries.ts";
import { transmit } from "./transport.ts";

/** Null when the mail is done with, sent or not. Otherwise, the seconds until its next try. */
async function trySending(services: Services, { mail, failures }: QueuedMail): Promise<number | null> {
  const { db, config, log } = services;
  try {
    await transmit(services, compose(mail, await loadSettings(db), config));
    return null;
  } catch (error) {
    const wait = secondsUntilRetry(failures + 1, error as SendError);
    const reason = String(error).replaceAll(mail.to, "(recipient)");
    if (wait === null) log.error({ reason }, "gave up sending a mail");
    else log.warn({ reason, retryInSeconds: wait }, "could not send a mail");
    return wait;
  }
}

const deleteJob = preparedSql(
  sql`delete from pgboss.job where name = ${MAIL_QUEUE} and id = ${slot("id")} returning id`,
);

/** pg-boss's own backoff has no ceiling, so a retry is a new job. Safe to repeat. */
async function finish(tx: Db, job: { id: string; data: QueuedMail }, wait: number | null): Promise<void> {
  const deleted = await deleteJob(tx, { id: job.id });
  if (deleted.length > 0 && wait !== null)
    await enqueue(tx, { ...job.data, failures: job.data.failures + 1 }, wait);
}

/** Waits for a database that is away: a mail that has left and is not struck off would be sent again. */
async function insist(work: () => Promise<void>, stopping?: AbortSignal): Promise<void> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isOutage(error) || stopping?.aborted) throw error;
      await pause(1000);
    }
  }
}

/** Sends every mail that is due. A finished job is deleted, not archived: it holds addresses and secret links. */
export async function deliverMail(services: Services, stopping?: AbortSignal): Promise<void> {
  const { db } = services;
  const queue = await queueOn(db);
  let hasWorked = false;
  while (!stopping?.aborted) {
    const [job] = await queue.fetch<QueuedMail>(MAIL_QUEUE);
    if (!job) break;
    const wait = await trySending(services, job.data);
    await insist(
      () => (wait === null ? finish(db, job, null) : db.transaction((tx) => finish(tx, job, wait))),
      stopping,
    );
    hasWorked = true;
  }
  // The embedded engine has no autovacuum, and this table is read every second.
  if (hasWorked) await db.execute(sql`vacuum (truncate false) pgboss.job`);
}
