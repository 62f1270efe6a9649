import { and, eq, gte, inArray, lt, sql } from "drizzle-orm";
import type { moneyMoved } from "#domain/orders/tenders.ts";
import { addUpDay, type Figures, type Person } from "#domain/till/figures.ts";
import { endOfHavanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { type LedgerEntry, ledgerEntries } from "#server/orders/ledger/tables.ts";
import { users } from "#server/people/accounts/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { type TillCloseRow, type TillEntryRow, tillCloses, tillEntries } from "./tables.ts";

export interface TillDay {
  day: string;
  figures: Figures;
  /** The voided ones too. */
  entries: (TillEntryRow & { person: Person | null })[];
  closes: TillCloseRow[];
}

type Moved = Parameters<typeof moneyMoved>[0] & Pick<LedgerEntry, "method" | "recordedBy" | "isByCourier">;

/** As one JSON value, which the embedded database gives much sooner than rows. */
async function readLedger(db: Db, day: string): Promise<Moved[]> {
  const entries = sql<Moved[] | null>`json_agg(json_build_object(
    'kind', kind, 'amount', amount, 'currency', currency, 'method', method, 'undone', undone,
    'isUndoing', is_undoing, 'change', change, 'recordedBy', recorded_by, 'isByCourier', is_by_courier
  ) order by id)`;
  const { createdAt } = ledgerEntries;
  const isThatDay = and(gte(createdAt, startOfHavanaDay(day)), lt(createdAt, endOfHavanaDay(day)));
  return onlyRow(await db.select({ entries }).from(ledgerEntries).where(isThatDay)).entries ?? [];
}

export async function readDay(db: Db, day: string): Promise<TillDay> {
  const ledger = await readLedger(db, day);
  const rows = await db.select().from(tillEntries).where(eq(tillEntries.day, day)).orderBy(tillEntries.id);
  const closes = await db.select().from(tillCloses).where(eq(tillCloses.day, day)).orderBy(tillCloses.id);

  const ids = [...ledger.map(({ recordedBy }) => recordedBy), ...rows.map(({ personId }) => personId)];
  const team = await db
    .select({ id: users.id, name: users.name, role: users.role })
    .from(users)
    .where(
      inArray(
        users.id,
        [...new Set(ids)].filter((id) => id !== null),
      ),
    );
  // Whoever took money as a courier is one for that day, whatever they have become.
  const couriers = new Set(
    ledger.filter(({ isByCourier }) => isByCourier).map(({ recordedBy }) => recordedBy),
  );
  const people = new Map<number | null, Person>(
    team.map((person) => [person.id, couriers.has(person.id) ? { ...person, role: "courier" } : person]),
  );

  const entries = rows.map((row) => ({ ...row, person: people.get(row.personId) ?? null }));
  const figures = addUpDay(
    ledger.map((entry) => ({ ...entry, person: people.get(entry.recordedBy) ?? null })),
    entries.filter(({ voidedAt }) => !voidedAt),
  );
  return { day, figures, entries, closes };
}

/** It starts with the number of closes, which tells someone else's close from money that has moved. */
export function versionOfDay({ day, figures: { drawers, takings }, closes }: TillDay): string {
  const unnamed = takings.map((taking) => ({ ...taking, person: taking.person?.id }));
  return `${closes.length}-${versionOf([day, drawers, unnamed])}`;
}
