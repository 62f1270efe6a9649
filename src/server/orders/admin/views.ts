import { and, desc, eq, getTableColumns, inArray, sql } from "drizzle-orm";
import type { AdminOrder, AdminOrderQuery, AdminOrderSummary, OrderFilters } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { formatPhone, isMobile } from "#domain/cuba/phone.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import type { Language } from "#domain/text/language.ts";
import { fullName } from "#server/people/accounts/present.ts";
import { users } from "#server/people/accounts/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { claimsOf, presentClaim } from "../claims/present.ts";
import type { LedgerEntry } from "../ledger/tables.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { orderMessages } from "../records/messages.ts";
import { listPictures } from "../records/pictures.ts";
import { amountReported } from "../records/reported-transfer.ts";
import type { OrderLineRow } from "../records/tables.ts";
import { closedOrderCounts, type OrderRow, orderNotes, orders } from "../records/tables.ts";
import { presentReport, readOpenReports } from "../road/reports.ts";
import { previousState } from "../states/step-back.ts";
import { presentItem, reductionsAmong } from "../views/amendment-text.ts";
import { withOpenFlag } from "../views/attention.ts";
import { readDispatches } from "../views/dispatches.ts";
import { filterOrders, isOpenOrder } from "../views/filters.ts";
import type { OrderParts } from "../views/parts.ts";
import { byOrder, goodsAsPlaced, readOrderParts } from "../views/parts.ts";
import { type ImageOf, readImages } from "../views/pictures.ts";
import { presentOrder, presentPerson, summarizeOrder } from "../views/present.ts";
import { staffPictureUrl } from "../views/private-pictures.ts";

const PAGE_SIZE = 25;

function summarizeForMerchant(order: OrderRow, flagged: boolean, language: Language): AdminOrderSummary {
  const recipient = order.beneficiary ?? order.buyer;
  return {
    ...summarizeOrder(order, language),
    paid: order.paid,
    due: balanceDue(order),
    refundDue: refundDue(order),
    waived: order.waived,
    reported_transfer: order.reportedTransfer,
    reported_amount: amountReported(order),
    flagged,
    expires_at: order.expiresAt?.toISOString() ?? null,
    is_expiring: order.isWarned,
    has_email: Boolean(order.buyer?.email),
    buyer_name: order.buyer && fullName(order.buyer),
    recipient_name: recipient && fullName(recipient),
    municipality: order.municipality,
    shipping_method: order.shippingMethod,
    channel: order.channel,
    delivery_day: order.deliveryDay,
    missed_at: order.missedAt?.toISOString(),
  };
}

export async function summarizeAll(
  db: Db,
  rows: OrderRow[],
  language: Language,
): Promise<AdminOrderSummary[]> {
  const ids = rows.map(({ id }) => id);
  const flaggedIds = await withOpenFlag(db, ids);
  return rows.map((order) => summarizeForMerchant(order, flaggedIds.has(order.id), language));
}

export async function countOrders(db: Db, filters: OrderFilters, now: Date): Promise<number> {
  const { state, ...others } = filters;
  if (filterOrders(others, now)) return db.$count(orders, filterOrders(filters, now));
  // In one statement, so that an order that closes meanwhile counts once.
  const open = db.$count(orders, and(isOpenOrder, filterOrders({ state }, now)));
  const rows = await db
    .select({ total: sql`coalesce(sum(${closedOrderCounts.count}), 0) + ${open}`.mapWith(Number) })
    .from(closedOrderCounts)
    .where(state && eq(closedOrderCounts.state, state));
  return onlyRow(rows).total;
}

export async function findOrders(
  db: Db,
  query: AdminOrderQuery,
  now: Date,
  language: Language,
): Promise<Page<AdminOrderSummary>> {
  const window = pageWindow(query, PAGE_SIZE);
  const rows = await db
    .select()
    .from(orders)
    .where(filterOrders(query, now))
    .orderBy(desc(orders.id))
    .limit(window.limit)
    .offset(window.offset);
  const isAll = window.offset === 0 && rows.length < window.limit;
  const total = isAll ? rows.length : await countOrders(db, query, now);
  return toPage(await summarizeAll(db, rows, language), total, window, language);
}

function withPhone<Person extends { phone: string }>(
  person: Person,
): Person & { phoneFormatted: string; is_mobile: boolean } {
  return { ...person, phoneFormatted: formatPhone(person.phone), is_mobile: isMobile(person.phone) };
}

/** Adds the team's own fields to what the buyer sees of each row. */
function extended<Shown, Row, More>(shown: Shown[], rows: Row[], more: (row: Row) => More): (Shown & More)[] {
  return rows.flatMap((row, position) => (shown[position] ? { ...shown[position], ...more(row) } : []));
}

/** Its state is left out: starting to prepare an order does not spoil what its packer has noted. */
function versionOfOrder(order: OrderRow, { lines, amendments }: OrderParts): string {
  const { total, paid, waived, beneficiary, address } = order;
  const goods = lines.map(({ id, quantity, agreedWeight }) => [id, quantity, agreedWeight]);
  return versionOf([order.id, total, paid, waived, beneficiary, address, goods, amendments.length]);
}

function packingFields(
  line: OrderLineRow,
  imageOf: ImageOf,
  language: Language,
): Pick<
  AdminOrder["products"][number],
  "id" | "product_id" | "image" | "agreed_quantity" | "own_discount" | "parts"
> {
  const parts = line.parts.map((part) => ({
    ...presentItem(part, language),
    product_id: part.productId,
    image: imageOf(part),
  }));
  return {
    id: line.id,
    product_id: line.productId,
    image: imageOf(line),
    agreed_quantity: fromThousandths(line.agreedWeight ?? line.quantity),
    own_discount: line.ownDiscount ?? undefined,
    parts: isCombo(line) ? parts : undefined,
  };
}

function presentEntry(entry: LedgerEntry & { by: string | null }): AdminOrder["ledger"][number] {
  const { id, kind, amount, currency, rate, value, change, method, receipt, undone, flag, by } = entry;
  return {
    ...{ id, kind, amount, currency, rate, value, change, method, receipt, undone, flag, by },
    is_undoing: entry.isUndoing,
    createdAt: entry.createdAt.toISOString(),
  };
}

/** In the order of `ids`, without those that do not exist. */
export async function describeAllForMerchant(
  db: Db,
  ids: number[],
  language: Language,
): Promise<AdminOrder[]> {
  const dispatches = await readDispatches(db, inArray(orders.id, ids), ids.length);
  const partsOf = await readOrderParts(db, ids);
  const imageOf = await readImages(
    db,
    ids.flatMap((id) => partsOf(id).lines),
  );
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
  const picturesOf = byOrder(await listPictures(db, ids, "transfer"));
  const photosOf = byOrder(await listPictures(db, ids, "door"));
  const reportsOf = byOrder(await readOpenReports(db, ids));
  const claimsOn = byOrder(await claimsOf(db, ids));
  const replaced = await db
    .select({ id: orders.id, reference: orders.reference })
    .from(orders)
    .where(
      inArray(
        orders.id,
        dispatches.flatMap(({ order }) => order.replacesId ?? []),
      ),
    );
  const signed = (row: { userName: string; createdAt: Date }) => ({
    by: row.userName,
    at: row.createdAt.toISOString(),
  });

  dispatches.sort((a, b) => ids.indexOf(a.order.id) - ids.indexOf(b.order.id));
  return dispatches.map(({ order, paymentKind, cashToCollect, courier, exchanges }) => {
    const parts = partsOf(order.id);
    const entries = entriesOf(order.id);
    const [photo] = photosOf(order.id);
    const shown = presentOrder(order, parts, language);
    return {
      ...shown,
      ...summarizeForMerchant(order, flaggedIds.has(order.id), language),
      version: versionOfOrder(order, parts),
      previous_state: previousState(order, parts.history, claimsOn(order.id)),
      is_move_untold: order.isMoveUntold,
      payment_kind: paymentKind,
      erasure_requested: order.eraseWhenClosed,
      entered_by: parts.history[0]?.userName ?? null,
      exchanges,
      cash_to_collect: cashToCollect,
      pays_with: order.paysWith,
      transfer_pictures: picturesOf(order.id).map(({ id, createdAt }) => ({
        url: `/api/admin/orders/${order.id}/transfer-pictures/${id}`,
        at: createdAt.toISOString(),
      })),
      received_by: order.receivedBy,
      photo: photo ? { id: photo.id, url: staffPictureUrl(photo) } : null,
      claims: claimsOn(order.id).map((claim) => presentClaim(claim, language)),
      replaces: replaced.find(({ id }) => id === order.replacesId) ?? null,
      courier,
      open_reports: reportsOf(order.id).map((report) => presentReport(report, language)),
      buyer: order.buyer && withPhone(presentPerson(order.buyer)),
      beneficiary: order.beneficiary && withPhone(presentPerson(order.beneficiary)),
      products: extended(shown.products, parts.lines, (line) => packingFields(line, imageOf, language)),
      as_placed: goodsAsPlaced(order, parts.amendments),
      unsupplied: extended(shown.unsupplied, reductionsAmong(parts.amendments), signed),
      changes: extended(shown.changes ?? [], parts.amendments, signed),
      destination: { province: order.province, address: order.address },
      history: extended(shown.history, parts.history, ({ author, userName }) => ({ author, by: userName })),
      notes: notesOf(order.id).map((note) => ({ text: note.text, ...signed(note) })),
      ledger: entries.map(presentEntry),
    };
  });
}

export async function readOrder(db: Db, id: number): Promise<OrderRow> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}

export async function describeForMerchant(db: Db, id: number, language: Language): Promise<AdminOrder> {
  const [order] = await describeAllForMerchant(db, [id], language);
  if (!order) throw new Refusal(404, orderMessages.notFound);
  return order;
}
