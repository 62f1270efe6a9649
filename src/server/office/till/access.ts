import { sql } from "drizzle-orm";
import { STAFF_TILL_DAYS } from "#domain/store/limits.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { tillMessages } from "./messages.ts";
import type { TillCloseRow, TillEntryRow } from "./tables.ts";

/** Who may see and change which day's till. */

/** Null for an owner, who sees every day. */
export function firstDayFor({ user, at }: TeamAuthor): string | null {
  return user.role === "owner" ? null : addDays(havanaDay(at), -STAFF_TILL_DAYS);
}

export function allowedDay(author: TeamAuthor, day: string = havanaDay(author.at)): string {
  if (day > havanaDay(author.at)) throw fieldRefusal("day", tillMessages.future);
  if (day < (firstDayFor(author) ?? day)) throw new Refusal(403, tillMessages.tooOld);
  return day;
}

/** Writes to a day take turns, so each sees the closes and entries before it. Selling does not wait for this. */
export async function lockDay(tx: Db, author: TeamAuthor, wanted: string | undefined): Promise<string> {
  const day = allowedDay(author, wanted);
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('till'), hashtext(${day}))`);
  return day;
}

/** Staff cannot take back what a close has counted on. The float is part of every close. */
export function mayChange({ user }: TeamAuthor, closes: TillCloseRow[], entry?: TillEntryRow): boolean {
  return user.role === "owner" || closes.every(({ createdAt }) => entry && createdAt < entry.createdAt);
}
