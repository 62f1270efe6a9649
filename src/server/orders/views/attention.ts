import { and, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import type { AdminOrderQuery } from "#contract/admin/orders.ts";
import type { Db } from "#server/platform/database/database.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { orders, owesMoney, priceOf } from "../records/tables.ts";
import { deliveryReports } from "../road/tables.ts";

const price = priceOf(orders);

const isRefundDue = sql`${orders.paid} > ${price}`;

const wasFlagged = sql`${orders.id} in (select order_id from ${ledgerEntries} where flag is not null)`;

/**
 * Plain SQL, since the ledger is read twice. A flag stays open until its money is right.
 * The first condition follows from the second, and lets PostgreSQL start from the flags instead of every order.
 */
const hasOpenFlag = sql`${wasFlagged} and exists (
  select from ${ledgerEntries} odd
  where odd.order_id = ${orders.id} and odd.flag is not null and odd.id > ${orders.flagsClosedThrough}
    and case odd.flag
      when 'short' then ${orders.paid} < ${price}
      when 'other_currency' then 0 < (
        select sum(case held.kind when 'payment' then held.amount else -held.amount end)
        from ${ledgerEntries} held where held.order_id = odd.order_id 
          and held.currency = odd.currency and held.rate is null)
      else ${isRefundDue}
    end)`;

/** Conditions on `orders`, for the list's `attention` filter and for whatever counts them. */
export const NEEDS_ATTENTION: Record<Exclude<AdminOrderQuery["attention"], "needs_day" | undefined>, SQL> = {
  transfer_reported: isNotNull(orders.reportedTransfer),
  refund_due: isRefundDue,
  flagged: wasFlagged,
  open_flag: hasOpenFlag,
  open_report: sql`${orders.id} in (select order_id from ${deliveryReports} where is_open)`,
  untold_move: sql`${orders.state} in ('pending', 'confirmed', 'preparing', 'out_for_delivery')
    and ${orders.isMoveUntold} and ${orders.deliveryDay} is not null`,
  expiring: sql`${orders.state} = 'pending' and ${orders.isWarned}`,
  owing: sql`${orders.state} = 'delivered' and ${owesMoney(orders)}`,
};

export async function withOpenFlag(db: Db, ids: number[]): Promise<Set<number>> {
  const rows = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(inArray(orders.id, ids), hasOpenFlag));
  return new Set(rows.map(({ id }) => id));
}

/** The buyer has done their part: the order is for cash, its transfer is reported, or it has nothing to pay. */
export const awaitsMerchant: SQL = sql`(${orders.reportedTransfer} is not null or not ${owesMoney(orders)}
  or ${orders.paymentFormId} in (select id from payment_forms where kind = 'cash'))`;

export async function isMerchantsTurn(db: Db, orderId: number): Promise<boolean> {
  return (await db.$count(orders, and(eq(orders.id, orderId), awaitsMerchant))) > 0;
}
