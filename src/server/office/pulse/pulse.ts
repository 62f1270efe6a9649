import { and, eq, sql } from "drizzle-orm";
import type { Pulse } from "#contract/admin/pulse.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { ledgerEntries } from "#server/orders/ledger/tables.ts";
import { closedOrderCounts, orderClaims, orders } from "#server/orders/records/tables.ts";
import { isOpenOrder } from "#server/orders/views/filters.ts";
import { IN_TAB } from "#server/orders/views/queue-tabs.ts";
import type { UserRow } from "#server/people/accounts/tables.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { onlyRow, queryRows } from "#server/platform/database/database.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { deliverySchedules } from "#server/terms/schedules/tables.ts";

/** Closed orders are too many to read. Whatever closes or changes one moves one of these. */
const BEYOND_OPEN_ORDERS = sql`concat_ws(' ',
  (select sum(count) from ${closedOrderCounts}),
  (select max(id) from ${ledgerEntries}),
  (select max(id) from ${changeLog}),
  (select count(*) from ${orderClaims} where answer is null),
  (select sum(id) from ${orders} where reported_transfer is not null))`;

const PROMISES_DAYS = sql`exists (select from ${deliverySchedules} where weekdays <> '[]')`;

/**
 * Read from the database alone, so it follows every process and costs a write nothing. `xmin` is the transaction that
 * last wrote a row. A screen's pulse is read before its data, which is then never older than it.
 */
export async function readPulse({ db, now }: Services, { id, role }: UserRow): Promise<Pulse> {
  const isCourier = role === "courier";
  const { fresh, dated, ...marks } = onlyRow(
    await queryRows<{ fresh: number; dated: boolean }>(
      db,
      sql`select count(*) filter (where ${IN_TAB.new})::int as fresh, count(*)::int as open,
            count(delivery_day) > 0 or ${PROMISES_DAYS} as dated,
            sum(xmin::text::bigint)::text as writes, ${isCourier ? sql`''` : BEYOND_OPEN_ORDERS} as beyond
          from ${orders} where ${and(isOpenOrder, isCourier ? eq(orders.courierId, id) : undefined)}`,
    ),
  );
  return {
    stamp: versionOf([marks, havanaDay(now())]),
    new_orders: isCourier ? 0 : fresh,
    ...(dated && !isCourier && { has_days: true }),
  };
}
