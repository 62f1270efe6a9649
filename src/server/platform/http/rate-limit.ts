import { eq, lte, sql } from "drizzle-orm";
import type { Services } from "../../services.ts";
import { type Db, onlyRow } from "../database/database.ts";
import { prepared, slot, slots } from "../database/prepared.ts";
import { rateLimits } from "../tables.ts";
import { hashToken } from "../tokens.ts";
import { httpMessages } from "./messages.ts";
import { Refusal } from "./refusal.ts";

/** At most `max` attempts in the `seconds` that follow the first. */
export interface Limit {
  name: string;
  max: number;
  seconds: number;
}

const rowKey = (limit: Limit, key: string): string => hashToken(`${limit.name} ${key}`);

const isOver = lte(rateLimits.expiresAt, slot("moment"));
const upsertAttempt = prepared((db) =>
  db
    .insert(rateLimits)
    .values({ ...slots("key", "expiresAt"), attempts: 1 })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        attempts: sql`case when ${isOver} then 1 else ${rateLimits.attempts} + 1 end`,
        expiresAt: sql`case when ${isOver} then excluded.expires_at else ${rateLimits.expiresAt} end`,
      },
    })
    .returning(),
);

/**
 * Counts an attempt, and gives the seconds to wait if it is one too many, else 0.
 * One statement counts and reads, so parallel attempts cannot slip past.
 */
export async function countAttempt(db: Db, moment: Date, limit: Limit, key: string): Promise<number> {
  const end = new Date(moment.getTime() + limit.seconds * 1000);
  const { attempts, expiresAt } = onlyRow(
    await upsertAttempt(db, { key: rowKey(limit, key), expiresAt: end, moment }),
  );
  return attempts <= limit.max
    ? 0
    : Math.min(limit.seconds, Math.ceil((expiresAt.getTime() - moment.getTime()) / 1000));
}

/** Refuses an attempt with 429 if it is one too many. Call it before the work, and outside any transaction. */
export async function enforceLimit({ db, now }: Services, limit: Limit, key: string): Promise<void> {
  const seconds = await countAttempt(db, now(), limit, key);
  if (seconds > 0) throw tooManyAttempts(seconds);
}

export function tooManyAttempts(seconds: number): Refusal {
  return new Refusal(429, httpMessages.tooManyAttempts(Math.ceil(seconds / 60)), {
    headers: { "Retry-After": String(seconds) },
  });
}

export async function forgetAttempts(db: Db, limit: Limit, key: string): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, rowKey(limit, key)));
}

export async function sweepRateLimits({ db, now }: Services): Promise<void> {
  await db.delete(rateLimits).where(lte(rateLimits.expiresAt, now()));
}
