import { sql } from "drizzle-orm";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { preparedSql, slot } from "#server/platform/database/prepared.ts";
import { sharedRead } from "#server/platform/database/shared-read.ts";
import { oncePer } from "#server/platform/memo.ts";
import { type CartLine, readCartsOf } from "../cart/lines.ts";
import { hasReminders } from "../open-orders/reminders.ts";
import { wishedIdsOf } from "../wishlist/wishes.ts";

interface Marks {
  wishedIds: number[];
  /** False spares the query for open orders. */
  mayHaveOpenOrders: boolean;
}

const askedOwner = sql`asked.owner`;
const selectMarks = preparedSql<Marks & { owner: string }>(sql`
  select asked.owner, ${wishedIdsOf(askedOwner)} as "wishedIds", ${hasReminders(askedOwner)} as "mayHaveOpenOrders"
  from unnest(${slot("owners")}::text[]) as asked (owner)`);

const readerOn = oncePer((db: Db) =>
  sharedRead((owners: string[]) => Promise.all([readCartsOf(db, owners), selectMarks(db, { owners })])),
);

/** What a visitor has in the store. Pages that are asked for together share the two queries. */
export async function readBelongings(db: Db, owner: string): Promise<Marks & { lines: CartLine[] }> {
  const [cartOf, marks] = await readerOn(db)(owner);
  return { ...onlyRow(marks.filter((row) => row.owner === owner).slice(0, 1)), lines: cartOf(owner) };
}
