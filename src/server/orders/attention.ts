import { isNotNull, type SQL, sql } from "drizzle-orm";
import type { AdminOrderQuery } from "#contract/admin-orders.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { orders } from "./tables.ts";

/** Conditions on `orders`, for the list's `attention` filter and for whatever counts them. */
export const NEEDS_ATTENTION: Record<NonNullable<AdminOrderQuery["attention"]>, SQL> = {
  transfer_reported: isNotNull(orders.reportedTransfer),
  refund_due: sql`${orders.paid} > case ${orders.state} when 'cancelled' then 0 else ${orders.total} - ${orders.waived} end`,
  flagged: sql`${orders.id} in (select ${ledgerEntries.orderId} from ${ledgerEntries} where ${ledgerEntries.flag} is not null)`,
};
