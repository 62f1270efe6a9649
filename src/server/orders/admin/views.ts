import { eq, getTableColumns, inArray } from "drizzle-orm";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { formatPhone } from "#domain/cuba/phone.ts";
import type { Language } from "#domain/text/language.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { orderMessages } from "../records/messages.ts";
import { orderNotes, orders } from "../records/tables.ts";
import { previousState } from "../states/step-back.ts";
import { withOpenFlag } from "../views/attention.ts";
import { byOrder, goodsAsPlaced, readOrderParts } from "../views/parts.ts";
import { presentOrder, presentPerson } from "../views/present.ts";
import { readDispatches } from "../views/shipments.ts";
import { summarizeForMerchant } from "./list.ts";

function withPhone<Person extends { phone: string }>(person: Person): Person & { phoneFormatted: string } {
  return { ...person, phoneFormatted: formatPhone(person.phone) };
}

/** Adds the team's own fields to what the buyer sees of each row. */
function extended<Shown, Row, More>(shown: Shown[], rows: Row[], more: (row: Row) => More): (Shown & More)[] {
  return rows.flatMap((row, position) => (shown[position] ? { ...shown[position], ...more(row) } : []));
}

/** In the order of `ids`, without those that do not exist. */
export async function describeAllForMerchant(
  db: Db,
  ids: number[],
  language: Language,
): Promise<AdminOrder[]> {
  const dispatches = await readDispatches(db, inArray(orders.id, ids), ids.length);
  const partsOf = await readOrderParts(db, ids);
  const flaggedIds = await withOpenFlag(db, ids);
  const entriesOf = byOrder(
    await db
      .select({ ...getTableColumns(ledgerEntries), by: users.name })
      .from(ledgerEntries)
      .leftJoin(users, eq(users.id, ledgerEntries.recordedBy))
      .where(inArray(ledgerEntries.orderId, ids))
      .orderBy(ledgerEntries.id),
  );
  const notesOf = byOrder(
    await db.select().from(orderNotes).where(inArray(orderNotes.orderId, ids)).orderBy(orderNotes.id),
  );
  const signed = (row: { userName: string; createdAt: Date }) => ({
    by: row.userName,
    at: row.createdAt.toISOString(),
  });

  dispatches.sort((a, b) => ids.indexOf(a.order.id) - ids.indexOf(b.order.id));
  return dispatches.map(({ order, paymentKind, cashToCollect, courier }) => {
    const parts = partsOf(order.id);
    const entries = entriesOf(order.id);
    const shown = presentOrder(order, parts, language);
    return {
      ...shown,
      ...summarizeForMerchant(order, flaggedIds.has(order.id), language),
      previous_state: previousState(order, parts.history),
      payment_kind: paymentKind,
      erasure_requested: order.eraseWhenClosed,
      cash_to_collect: cashToCollect,
      courier,
      buyer: order.buyer && withPhone(presentPerson(order.buyer)),
      beneficiary: order.beneficiary && withPhone(presentPerson(order.beneficiary)),
      products: extended(shown.products, parts.lines, ({ id }) => ({ id })),
      as_placed: goodsAsPlaced(order, parts.reductions),
      unsupplied: extended(shown.unsupplied, parts.reductions, signed),
      history: extended(shown.history, parts.history, ({ author, userName }) => ({ author, by: userName })),
      notes: notesOf(order.id).map((note) => ({ text: note.text, ...signed(note) })),
      ledger: entries.map(
        ({ kind, amount, currency, method, receipt, undone, flag, by, isUndoing, createdAt }) => ({
          ...{ kind, amount, currency, method, receipt, undone, flag, by },
          is_undoing: isUndoing,
          createdAt: createdAt.toISOString(),
        }),
      ),
    };
  });
}

export async function describeForMerchant(db: Db, id: number, language: Language): Promise<AdminOrder> {
  const [order] = await describeAllForMerchant(db, [id], language);
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}
