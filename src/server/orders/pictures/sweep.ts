import { and, eq, inArray, lt, or, type SQL, sql } from "drizzle-orm";
import { ORDER_PICTURE_DAYS, UNPAID_TRANSFER_PICTURE_DAYS } from "#domain/store/limits.ts";
import { DAY } from "#domain/time/durations.ts";
import type { Services } from "#server/platform/services/services.ts";
import { deletePictures } from "../records/pictures.ts";
import { orderHistory, orderPictures, orders } from "../records/tables.ts";
import { NEEDS_ATTENTION } from "../views/attention.ts";

const { transfer_reported, refund_due, open_flag, open_report, owing } = NEEDS_ATTENTION;

function closedBefore(limit: Date): SQL {
  const later = and(eq(orderHistory.orderId, orders.id), sql`not ${lt(orderHistory.createdAt, limit)}`);
  return sql`${inArray(orders.state, ["delivered", "cancelled"])}
    and not exists (select from ${orderHistory} where ${later})`;
}

/** A picture outlasts its time while it may still settle a question about its order. */
export async function sweepOrderPictures({ db, now, orderWatchers }: Services): Promise<void> {
  const daysAgo = (days: number) => new Date(now().getTime() - days * DAY);
  const questions = [transfer_reported, refund_due, open_flag, open_report, owing]
    .concat(orderWatchers.flatMap(({ keepsPictures }) => keepsPictures ?? []))
    .map((question) => sql`(${question})`);
  const isOld = and(
    lt(orderPictures.createdAt, daysAgo(ORDER_PICTURE_DAYS)),
    closedBefore(daysAgo(ORDER_PICTURE_DAYS)),
    sql`not ${or(...questions)}`,
  );
  // Anyone can place such an order. The days in between are for a buyer who says that they did pay.
  const isAbandoned = and(
    eq(orders.state, "cancelled"),
    eq(orders.paid, 0),
    closedBefore(daysAgo(UNPAID_TRANSFER_PICTURE_DAYS)),
  );
  const isDue = and(eq(orders.id, orderPictures.orderId), or(isOld, isAbandoned));
  await deletePictures(db, sql`exists (select from ${orders} where ${isDue})`);
}
