import { and, eq } from "drizzle-orm";
import { zoneName } from "#domain/delivery/zones.ts";
import { type Author, logChange } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { lockDays } from "./bookings.ts";
import { dayLog } from "./messages.ts";
import { refusePast } from "./open-days.ts";
import { closedDays } from "./tables.ts";

/** A repeat changes and logs nothing. */
export async function setClosure(
  tx: Db,
  author: Author,
  { day, zone }: typeof closedDays.$inferSelect,
  isClosed: boolean,
): Promise<void> {
  if (isClosed) refusePast("day", day, author.at);
  await lockDays(tx);
  const isThis = and(eq(closedDays.day, day), eq(closedDays.zone, zone));
  const changed = isClosed
    ? await tx.insert(closedDays).values({ day, zone }).onConflictDoNothing().returning()
    : await tx.delete(closedDays).where(isThis).returning();
  if (changed.length > 0)
    await logChange(tx, author, { area: "delivery", summary: dayLog.closure(day, zoneName(zone), isClosed) });
}
