import { and, eq, gt, gte, type SQL, sql } from "drizzle-orm";
import type { Sums } from "#contract/admin-deliveries.ts";
import { users } from "../accounts/tables.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import type { Db } from "../platform/database/database.ts";

/** What couriers must hand in. A real refund comes out of the store's till, so it does not count. `whose` speaks of `users`. */
export function cashCollected(db: Db, whose: SQL | undefined, since: Date): Promise<Sums> {
  const { kind, method, currency, amount, undone, recordedBy, createdAt } = ledgerEntries;
  return db
    .select({ currency, amount: sql`${amount} - ${undone}`.mapWith(Number) })
    .from(ledgerEntries)
    .innerJoin(users, and(eq(users.id, recordedBy), eq(users.role, "courier")))
    .where(and(whose, eq(method, "cash"), eq(kind, "payment"), gt(amount, undone), gte(createdAt, since)));
}
