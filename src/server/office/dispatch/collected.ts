import { and, eq, gt, gte, ne, type SQL, sql } from "drizzle-orm";
import type { Sums } from "#contract/admin/dispatch.ts";
import type { Courier } from "#contract/admin/orders.ts";
import { ledgerEntries } from "#server/orders/ledger/tables.ts";
import { presentCourier } from "#server/orders/views/present-courier.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";

/** Real refunds come out of the store's till, and do not count. */
function isCouriersCash(since: Date): SQL | undefined {
  const { kind, method, amount, undone, isByCourier, createdAt } = ledgerEntries;
  return and(isByCourier, eq(method, "cash"), eq(kind, "payment"), gt(amount, undone), gte(createdAt, since));
}

/** What one courier, or all of them, must hand in. */
export function cashCollected(db: Db, courierId: number | undefined, since: Date): Promise<Sums> {
  const { currency, amount, undone, recordedBy } = ledgerEntries;
  return db
    .select({ currency, amount: sql`${amount} - ${undone}`.mapWith(Number) })
    .from(ledgerEntries)
    .where(and(isCouriersCash(since), courierId ? eq(recordedBy, courierId) : undefined));
}

/** Those who took cash as couriers, and no longer are. */
export async function formerCouriers(db: Db, since: Date): Promise<Courier[]> {
  const rows = await db
    .selectDistinct({ id: users.id, name: users.name, lastName: users.lastName })
    .from(ledgerEntries)
    .innerJoin(users, and(eq(users.id, ledgerEntries.recordedBy), ne(users.role, "courier")))
    .where(isCouriersCash(since))
    .orderBy(users.id);
  return rows.map(presentCourier);
}
