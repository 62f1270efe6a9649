import { and, eq, gt, lte, sql } from "drizzle-orm";
import { type Db, onlyRow } from "../database/database.ts";
import { prepared, slot, slots } from "../database/prepared.ts";
import type { Services } from "../services/services.ts";
import { hashToken } from "../tokens.ts";
import { THIS_MACHINE } from "./client-address.ts";
import { httpMessages } from "./messages.ts";
import { Refusal } from "./refusal.ts";
import { rateLimits } from "./tables.ts";
import type { Visitor } from "./visitor.ts";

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

/** One statement counts and reads, so parallel attempts cannot slip past. */
async function tally(
  db: Db,
  moment: Date,
  limit: Limit,
  key: string,
): Promise<{ attempts: number; wait: number }> {
  const end = new Date(moment.getTime() + limit.seconds * 1000);
  const { attempts, expiresAt } = onlyRow(
    await upsertAttempt(db, { key: rowKey(limit, key), expiresAt: end, moment }),
  );
  const left = Math.min(limit.seconds, Math.ceil((expiresAt.getTime() - moment.getTime()) / 1000));
  return { attempts, wait: attempts <= limit.max ? 0 : left };
}

/** Counts an attempt, and gives the seconds to wait if it is one too many, else 0. */
export async function countAttempt(db: Db, moment: Date, limit: Limit, key: string): Promise<number> {
  return (await tally(db, moment, limit, key)).wait;
}

/** Refuses an attempt with 429 if it is one too many. Call it before the work, and outside any transaction. */
export async function enforceLimit({ db, now }: Services, limit: Limit, key: string): Promise<void> {
  const seconds = await countAttempt(db, now(), limit, key);
  if (seconds > 0) throw tooManyAttempts(seconds);
}

/**
 * `enforceLimit` for an IP address, which many people may share. Each browser has the same limit, and uses up
 * at most half of its address's, so that the neighbours keep the rest.
 */
export async function enforceAddressLimit(
  services: Services,
  limit: Limit,
  { key, address }: Pick<Visitor, "key" | "address">,
): Promise<void> {
  const { db, now, config } = services;
  const { attempts, wait } = await tally(db, now(), limit, `browser:${key}`);
  if (wait > 0) throw tooManyAttempts(wait);
  const isEveryonesAddress = address === THIS_MACHINE && config.trustedProxies !== 0;
  if (attempts <= limit.max / 2 && !isEveryonesAddress) await enforceLimit(services, limit, address);
}

export function tooManyAttempts(seconds: number): Refusal {
  return new Refusal(429, httpMessages.tooManyAttempts(Math.ceil(seconds / 60)), {
    headers: { "Retry-After": String(seconds) },
  });
}

/** Refuses with 429 if one more attempt would be too many, and counts nothing. */
export async function refuseIfSpent({ db, now }: Services, limit: Limit, key: string): Promise<void> {
  const [row] = await db
    .select()
    .from(rateLimits)
    .where(eq(rateLimits.key, rowKey(limit, key)));
  const left = row && row.attempts >= limit.max ? row.expiresAt.getTime() - now().getTime() : 0;
  if (left > 0) throw tooManyAttempts(Math.min(limit.seconds, Math.ceil(left / 1000)));
}

/** Asks without counting. */
export async function hasAttempts(db: Db, moment: Date, limit: Limit, key: string): Promise<boolean> {
  const isLive = and(eq(rateLimits.key, rowKey(limit, key)), gt(rateLimits.expiresAt, moment));
  return (await db.$count(rateLimits, isLive)) > 0;
}

export async function forgetAttempts(db: Db, limit: Limit, key: string): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, rowKey(limit, key)));
}

export async function sweepRateLimits({ db, now }: Services): Promise<void> {
  await db.delete(rateLimits).where(lte(rateLimits.expiresAt, now()));
}
