import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Courier } from "#contract/admin/orders.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import type { PaymentKind } from "#domain/orders/payment-kinds.ts";
import type { Exchange } from "#domain/orders/tenders.ts";
import { fullName } from "#server/people/accounts/present.ts";
import { type UserRow, users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { exchangesOf } from "../ledger/exchanges.ts";
import { type OrderRow, orders } from "../records/tables.ts";

export function presentCourier(user: Pick<UserRow, "id" | "name" | "lastName">): Courier {
  return { id: user.id, name: fullName(user) };
}

/** An order, with who takes it and what they ask for at the door. */
export interface Dispatch {
  order: OrderRow;
  courier: Courier | null;
  paymentKind: PaymentKind;
  cashToCollect: number;
  exchanges: Exchange[];
}

/** Joins an order to its courier. Someone who is no longer a courier has no orders. */
export const isItsCourier: SQL | undefined = and(eq(users.id, orders.courierId), eq(users.role, "courier"));

/** Those with no day, then by day, and the oldest first. `wanted` may speak of the courier, as `users`. */
export async function readDispatches(db: Db, wanted: SQL | undefined, limit: number): Promise<Dispatch[]> {
  const rows = await db
    .select({
      order: orders,
      paymentKind: paymentForms.kind,
      user: { id: users.id, name: users.name, lastName: users.lastName },
    })
    .from(orders)
    .innerJoin(paymentForms, eq(paymentForms.id, orders.paymentFormId))
    .leftJoin(users, isItsCourier)
    .where(wanted)
    .orderBy(sql`${orders.deliveryDay} nulls first`, orders.id)
    .limit(limit);
  const currencies = await readCurrencies(db);
  return rows.map(({ order, paymentKind, user }) => ({
    order,
    exchanges: exchangesOf(order, currencies.all),
    paymentKind,
    courier: user && presentCourier(user),
    // Whoever chose another way, or reported a transfer first, may have paid already.
    cashToCollect: paymentKind === "cash" && order.reportedTransfer === null ? balanceDue(order) : 0,
  }));
}
