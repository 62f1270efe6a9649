import { and, gte, lt, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { PeriodQuery } from "#contract/admin/reports.ts";
import { endOfHavanaDay, havanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { monthOf, type Period, wholeMonth } from "#domain/time/periods.ts";
import { type Db, queryRows } from "#server/platform/database/database.ts";
import { giveWay } from "#server/platform/give-way.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { reportMessages } from "./messages.ts";

/** Which days a request asks for, and how their rows are read. */

export function periodOf(query: PeriodQuery, now: Date): Period {
  const { from = query.to, to = from, month = monthOf(havanaDay(now)) } = query;
  if (!from || !to) return wholeMonth(month);
  if (to < from) throw fieldRefusal("to", reportMessages.backwards);
  return { from, to };
}

export function within(instant: PgColumn, { from, to }: Period): SQL | undefined {
  return and(gte(instant, startOfHavanaDay(from)), lt(instant, endOfHavanaDay(to)));
}

/**
 * Conditions that share out a period's rows, oldest first and about `size` to each. Shoppers are served between
 * them: one long statement would hold the embedded database, and the thread that it runs on.
 */
export async function* slicesOf(
  db: Db,
  instant: PgColumn,
  period: Period,
  size: number,
): AsyncGenerator<SQL | undefined> {
  const beforeEnd = lt(instant, endOfHavanaDay(period.to));
  let since = gte(instant, startOfHavanaDay(period.from));
  for (;;) {
    await giveWay();
    // As text, since a `Date` would drop the microseconds. Outside, or each skipped row would be made text too.
    const [last] = await queryRows<{ at: string }>(
      db,
      sql`select at::text from (
        select ${instant} as at from ${instant.table} where ${and(since, beforeEnd)}
        order by ${instant} offset ${size - 1} limit 1) last`,
    );
    yield and(since, last ? sql`${instant} <= ${last.at}::timestamptz` : beforeEnd);
    if (!last) return;
    since = sql`${instant} > ${last.at}::timestamptz`;
  }
}
