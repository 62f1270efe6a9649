import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

type Account = Record<"state" | "total" | "waived" | "paid", SQLWrapper>;

/** A query must word these conditions as their indexes do, so both take them from here. */
export function priceOf({ state, total, waived }: Account): SQL {
  return sql`case ${state} when 'cancelled' then 0 else ${total} - ${waived} end`;
}

export function owesMoney(order: Account): SQL {
  return sql`${order.paid} < ${priceOf(order)}`;
}
