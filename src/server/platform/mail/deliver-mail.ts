import { setTimeout as pause } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { loadSettings } from "#server/terms/store-terms/terms.ts";
import { preparedSql, slot } from "../database/prepared.ts";
import { MAIL_QUEUE, queueOn } from "../jobs/queue.ts";
import { isOutage } from "../outage.ts";
import type { Services } from "../services/services.ts";
import { compose } from "./compose.ts";
import { writeMailFile } from "./mail-files.ts";
import { enqueue, type QueuedMail } from "./queue-mail.ts";
import { type SendError, secondsUntilRetry } from "./retries.ts";
import { mailServer, sendsMail, transmit } from "./transport.ts";
import { holdMail, releaseHeldMail } from "./unsent-mail.ts";

type Job = { id: string; data: QueuedMail };
type Outcome = "done" | "held" | { wait: number; reason: string };

async function trySending(services: Services, { mail, failures }: QueuedMail): Promise<Outcome> {
  const { db, config, log, now } = services;
  if (mail.usefulUntil && new Date(mail.usefulUntil) < now()) return "done";
  try {
    const settings = await loadSettings(db);
    const server = mailServer(config, settings);
    const message = { ...compose(mail, settings, config), date: now() };
    await (server ? transmit(server, message) : writeMailFile(services, message));
    return sendsMail(config, settings) ? "done" : "held";
  } catch (error) {
    const wait = secondsUntilRetry(failures + 1, error as SendError);
    const reason = String(error).replaceAll(mail.to, "(recipient)");
    if (wait === null) log.error({ reason }, "gave up sending a mail");
    else log.warn({ reason, retryInSeconds: wait }, "could not send a mail");
    return wait === null ? "done" : { wait, reason };
  }
}

const deleteJob = preparedSql(
  sql`delete from pgboss.job where name = ${MAIL_QUEUE} and id = ${slot("id")} returning id`,
);

/** pg-boss's own backoff has no ceiling, so a retry is a new job. Safe to repeat. */
async function finish({ db, now }: Services, job: Job, outcome: Outcome): Promise<void> {
  if (outcome === "held") await holdMail(db, job, now());
  else if (outcome === "done") await deleteJob(db, { id: job.id });
  else {
    const retry = { mail: job.data.mail, failures: job.data.failures + 1, reason: outcome.reason };
    await db.transaction(async (tx) => {
      if ((await deleteJob(tx, { id: job.id })).length > 0) await enqueue(tx, retry, outcome.wait);
    });
  }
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
  if (mailServer(services.config, await loadSettings(db))) await releaseHeldMail(db);
  let hasWorked = false;
  while (!stopping?.aborted) {
    const [job] = await queue.fetch<QueuedMail>(MAIL_QUEUE);
    if (!job) break;
    const outcome = await trySending(services, job.data);
    await insist(() => finish(services, job, outcome), stopping);
    hasWorked = true;
  }
  // The embedded engine has no autovacuum, and this table is read every second.
  if (hasWorked) await db.execute(sql`vacuum (truncate false) pgboss.job`);
}
