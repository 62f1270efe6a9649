import { inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import { type Prepared, preparedSql } from "../database/prepared.ts";
import { type Mail, mailQueue } from "./tables.ts";

/** Taking mail from the queue and settling it, many rows to a commit. */

/** The most mails that a process claims at once, and so the most that its death can repeat or delay. */
export const BATCH_SIZE = 100;

export interface Claimed {
  id: number;
  mail: Mail;
  failures: number;
  /** Tells this claim from a later one. As text, since a `Date` drops the microseconds. */
  claimedAt: string;
}

export type Outcome =
  | { kind: "done" }
  /** Until `usefulUntil`, unless the mail has its own. */
  | { kind: "held"; usefulUntil: string }
  | { kind: "failed"; wait: number; reason: string };

/** No live process takes five minutes over a batch, so an older claim is that of a process that died. */
const claim = (isWanted: SQL): Prepared<Claimed[]> =>
  preparedSql(
    sql`with claimed as (
          update mail_queue set claimed_at = now() where id = any(array(
            select id from mail_queue
            where ${isWanted} and due_at <= now()
              and (claimed_at is null or claimed_at < now() - interval '5 minutes')
            order by queued_at, id limit ${sql.raw(String(BATCH_SIZE))} for update skip locked
          )) returning *
        )
        select id, mail, failures, claimed_at::text as "claimedAt" from claimed order by queued_at, id`,
  );

export const claimOldest: Prepared<Claimed[]> = claim(sql`true`);

/** The index on `due_at` passes over the ordinary mail that awaits its first try: see `dueAtOnce`. */
export const claimUrgent: Prepared<Claimed[]> = claim(sql`due_at > 'epoch' and mail->>'isUrgent' = 'true'`);

/** A mail with no outcome was not tried, and keeps its place. Safe to repeat: it touches no later claim. */
export async function settle(db: Db, batch: Claimed[], outcomes: Map<number, Outcome>): Promise<void> {
  const done = batch.map(({ id }) => id).filter((id) => outcomes.get(id)?.kind === "done");
  if (done.length > 0) await db.delete(mailQueue).where(inArray(mailQueue.id, done));
  const kept = batch
    .filter(({ id }) => !done.includes(id))
    .map(({ id, claimedAt }) => ({ id, claimedAt, ...outcomes.get(id) }));
  if (kept.length === 0) return;
  await db.execute(
    sql`update mail_queue queued set
          claimed_at = null,
          mail = case kind when 'held' then jsonb_build_object('usefulUntil', "usefulUntil") || mail else mail end,
          queued_at = case kind when 'failed' then now() else queued_at end,
          due_at = case kind when 'failed' then now() + make_interval(secs => wait) when 'held' then null else due_at end,
          failures = case kind when 'failed' then failures + 1 when 'held' then 0 else failures end,
          reason = case when kind is null then queued.reason else outcome.reason end
        from json_to_recordset(${JSON.stringify(kept)}::text::json)
          as outcome (id int, "claimedAt" timestamptz, kind text, "usefulUntil" text, wait int, reason text)
        where queued.id = outcome.id and claimed_at = "claimedAt"`,
  );
}
