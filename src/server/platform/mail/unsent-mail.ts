import { and, isNull, type SQL, sql } from "drizzle-orm";
import { type Db, onlyRow } from "../database/database.ts";
import type { Services } from "../services/services.ts";
import { dueAtOnce, mailQueue } from "./tables.ts";

/** Mail that has not left: held until there is a mail server, or waiting for its next try. */

const isHeld = isNull(mailQueue.dueAt);
const AT_ONCE = { dueAt: dueAtOnce(sql`${mailQueue.mail}->>'isUrgent' = 'true'`) };
const isAbout = (topics: string[]): SQL => sql`${mailQueue.mail}->>'topic' in ${topics}`;

export async function releaseHeldMail(db: Db): Promise<void> {
  await db.update(mailQueue).set(AT_ONCE).where(isHeld);
}

/** For when the mail server has just been seen to work. */
export async function retryMailNow(db: Db): Promise<void> {
  await db.update(mailQueue).set(AT_ONCE);
}

/** For news that would no longer be true by the time that there is a mail server. */
export async function dropHeldMail(tx: Db, topic: string): Promise<void> {
  await tx.delete(mailQueue).where(and(isHeld, isAbout([topic])));
}

/** For mail about people who have been erased. One that is being sent gets no further try. */
export async function dropUnsentMail(tx: Db, topics: string[]): Promise<void> {
  if (topics.length > 0) await tx.delete(mailQueue).where(isAbout(topics));
}

export async function sweepHeldMail({ db, now }: Services): Promise<void> {
  await db
    .delete(mailQueue)
    .where(and(isHeld, sql`${mailQueue.mail}->>'usefulUntil' < ${now().toISOString()}`));
}

export interface UnsentMail {
  held: number;
  failing: number;
  /** Of the latest failure. */
  reason: string | null;
}

export async function countUnsentMail(db: Db): Promise<UnsentMail> {
  const counts = {
    held: sql<number>`count(*) filter (where ${isHeld})::int`,
    failing: sql<number>`count(*) filter (where failures > 0)::int`,
    reason: sql<string | null>`(array_agg(reason order by queued_at desc) filter (where failures > 0))[1]`,
  };
  return onlyRow(await db.select(counts).from(mailQueue));
}
