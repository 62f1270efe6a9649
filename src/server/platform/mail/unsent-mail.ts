import { type SQL, sql } from "drizzle-orm";
import { UNSENT_MAIL_DAYS } from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import { type Db, onlyRow, queryRows } from "../database/database.ts";
import { MAIL_QUEUE } from "../jobs/queue.ts";
import type { Services } from "../services/services.ts";
import type { QueuedMail } from "./queue-mail.ts";

/** Mail that has not left: held until there is a mail server, or waiting for its next try. */

/** A held mail is a job that is never due. */
const NEVER = sql`'9999-01-01'::timestamptz`;
const isHeld: SQL = sql`name = ${MAIL_QUEUE} and start_after = ${NEVER}`;
const AT_ONCE = sql`'epoch'::timestamptz`;

export async function holdMail(db: Db, job: { id: string; data: QueuedMail }, now: Date): Promise<void> {
  const latest = new Date(now.getTime() + UNSENT_MAIL_DAYS * DAY).toISOString();
  const { usefulUntil = latest } = job.data.mail;
  const data: QueuedMail = { mail: { ...job.data.mail, usefulUntil }, failures: 0 };
  await db.execute(sql`update pgboss.job set state = 'created', start_after = ${NEVER}, data = ${JSON.stringify(data)}::text::jsonb
    where name = ${MAIL_QUEUE} and id = ${job.id}`);
}

export async function releaseHeldMail(db: Db): Promise<void> {
  await db.execute(sql`update pgboss.job set start_after = ${AT_ONCE} where ${isHeld}`);
}

/** For when the mail server has just been seen to work. */
export async function retryMailNow(db: Db): Promise<void> {
  await db.execute(
    sql`update pgboss.job set start_after = ${AT_ONCE} where name = ${MAIL_QUEUE} and state < 'active'`,
  );
}

const isAbout = (topics: string[]): SQL => sql`data->'mail'->>'topic' in ${topics}`;

/** For news that would no longer be true by the time that there is a mail server. */
export async function dropHeldMail(tx: Db, topic: string): Promise<void> {
  await tx.execute(sql`delete from pgboss.job where ${isHeld} and ${isAbout([topic])}`);
}

/** For mail about people who have been erased. One that is being sent gets no further try. */
export async function dropUnsentMail(tx: Db, topics: string[]): Promise<void> {
  if (topics.length > 0)
    await tx.execute(sql`delete from pgboss.job where name = ${MAIL_QUEUE} and ${isAbout(topics)}`);
}

export async function sweepHeldMail({ db, now }: Services): Promise<void> {
  await db.execute(
    sql`delete from pgboss.job where ${isHeld} and data->'mail'->>'usefulUntil' < ${now().toISOString()}`,
  );
}

export interface UnsentMail {
  held: number;
  failing: number;
  /** Of the latest failure. */
  reason: string | null;
}

export async function countUnsentMail(db: Db): Promise<UnsentMail> {
  const hasFailed = sql`(data->>'failures')::int > 0`;
  const counts = sql`select count(*) filter (where start_after = ${NEVER})::int as held,
      count(*) filter (where ${hasFailed})::int as failing,
      (array_agg(data->>'reason' order by created_on desc) filter (where ${hasFailed}))[1] as reason
    from pgboss.job where name = ${MAIL_QUEUE}`;
  return onlyRow(await queryRows<UnsentMail>(db, counts));
}
