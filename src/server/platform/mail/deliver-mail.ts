import { setTimeout as pause } from "node:timers/promises";
import { and, eq, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { UNSENT_MAIL_DAYS } from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import type { Db } from "../database/database.ts";
import { preparedSql } from "../database/prepared.ts";
import { isOutage } from "../outage.ts";
import type { Services } from "../services/services.ts";
import { compose } from "./compose.ts";
import { writeMailFile } from "./mail-files.ts";
import { type SendError, secondsUntilRetry } from "./retries.ts";
import type { Sender } from "./sender.ts";
import { type Mail, mailQueue } from "./tables.ts";
import { mailServer, sendsMail, transmit } from "./transport.ts";
import { releaseHeldMail } from "./unsent-mail.ts";

type LoadSender = (db: Db) => Promise<Sender>;
type Claimed = { id: number; mail: Mail; failures: number };
/** How a mail stays in the queue after a try, or null if it does not. */
type Outcome = PgUpdateSetSource<typeof mailQueue> | null;

/** No live process takes five minutes over a mail, so an older claim is that of a process that died. */
const claimNext = preparedSql<Claimed>(
  sql`update mail_queue set claimed_at = now() where id = (
        select id from mail_queue
        where due_at <= now() and (claimed_at is null or claimed_at < now() - interval '5 minutes')
        order by queued_at, id limit 1 for update skip locked
      ) returning id, mail, failures`,
);

async function trySending(services: Services, loadSender: LoadSender, claimed: Claimed): Promise<Outcome> {
  const { db, config, log, now } = services;
  const { mail } = claimed;
  if (mail.usefulUntil && new Date(mail.usefulUntil) < now()) return null;
  try {
    const sender = await loadSender(db);
    const server = mailServer(config, sender);
    const message = { ...compose(mail, sender, config), date: now() };
    await (server ? transmit(server, message) : writeMailFile(services, message));
    if (sendsMail(config, sender)) return null;
    const { usefulUntil = new Date(now().getTime() + UNSENT_MAIL_DAYS * DAY).toISOString() } = mail;
    return { mail: { ...mail, usefulUntil }, dueAt: null, failures: 0, reason: null };
  } catch (error) {
    const failures = claimed.failures + 1;
    const wait = secondsUntilRetry(failures, error as SendError);
    const reason = String(error).replaceAll(mail.to, "(recipient)");
    if (wait === null) {
      log.error({ reason }, "gave up sending a mail");
      return null;
    }
    log.warn({ reason, retryInSeconds: wait }, "could not send a mail");
    return { queuedAt: sql`now()`, dueAt: sql`now() + make_interval(secs => ${wait})`, failures, reason };
  }
}

/** Safe to repeat: once a failure is counted, the row belongs to whichever process tries next. */
async function finish(db: Db, { id, failures }: Claimed, outcome: Outcome): Promise<void> {
  const isThisMail = eq(mailQueue.id, id);
  if (!outcome) await db.delete(mailQueue).where(isThisMail);
  else
    await db
      .update(mailQueue)
      .set({ ...outcome, claimedAt: null })
      .where(and(isThisMail, eq(mailQueue.failures, failures)));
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

export async function sendDueMail(
  services: Services,
  loadSender: LoadSender,
  stopping?: AbortSignal,
): Promise<void> {
  const { db, config } = services;
  if (mailServer(config, await loadSender(db))) await releaseHeldMail(db);
  let hasWorked = false;
  while (!stopping?.aborted) {
    const [claimed] = await claimNext(db);
    if (!claimed) break;
    const outcome = await trySending(services, loadSender, claimed);
    await insist(() => finish(db, claimed, outcome), stopping);
    hasWorked = true;
  }
  // The embedded engine has no autovacuum, and this table is read every second.
  if (hasWorked) await db.execute(sql`vacuum (truncate false) mail_queue`);
}
