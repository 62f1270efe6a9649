import { and, count, eq, gt, gte, inArray, isNull, lte, ne, or, type SQL } from "drizzle-orm";
import type { Delivery, DeliverySheet, SheetQuery, Sums } from "#contract/admin/dispatch.ts";
import type { Courier } from "#contract/admin/orders.ts";
import { formatPhone, isMobile } from "#domain/cuba/phone.ts";
import { byCurrency } from "#domain/money/sums.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { deliveryVersion } from "#domain/orders/road-reports.ts";
import { latestChange, moneyMoved } from "#domain/orders/tenders.ts";
import { MAX_DELIVERIES_ON_SHEET } from "#domain/store/limits.ts";
import type { Language } from "#domain/text/language.ts";
import { havanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import type { LedgerEntry } from "#server/orders/ledger/tables.ts";
import { ledgerEntries } from "#server/orders/ledger/tables.ts";
import { orderHistory, orders } from "#server/orders/records/tables.ts";
import { previousState } from "#server/orders/states/step-back.ts";
import { describeAmendment } from "#server/orders/views/amendment-text.ts";
import {
  type Dispatch,
  isItsCourier,
  presentCourier,
  readDispatches,
} from "#server/orders/views/dispatches.ts";
import { byOrder, type OrderParts, readOrderParts } from "#server/orders/views/parts.ts";
import { presentGoods, summarizeOrder } from "#server/orders/views/present.ts";
import { users } from "#server/people/accounts/tables.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { isCouriersStep } from "./courier-actions.ts";

/** Real refunds come out of the store's till, and do not count. */
function isCouriersCash(since: Date): SQL | undefined {
  const { kind, method, amount, undone, isByCourier, createdAt } = ledgerEntries;
  return and(isByCourier, eq(method, "cash"), eq(kind, "payment"), gt(amount, undone), gte(createdAt, since));
}

/** What one courier, or all of them, must hand in. */
async function cashCollected(db: Db, courierId: number | undefined, since: Date): Promise<Sums> {
  const whose = courierId ? eq(ledgerEntries.recordedBy, courierId) : undefined;
  return (
    await db
      .select()
      .from(ledgerEntries)
      .where(and(isCouriersCash(since), whose))
  ).flatMap(moneyMoved);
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

function presentPhone(phone: string): NonNullable<Delivery["second_phone"]> {
  return { phone, phoneFormatted: formatPhone(phone), is_mobile: isMobile(phone) };
}

function presentDelivery(
  { order, courier, cashToCollect, exchanges }: Dispatch,
  { lines, history, amendments }: OrderParts,
  entries: LedgerEntry[],
  now: Date,
  language: Language,
): Delivery {
  const { id, reference, status, currency } = summarizeOrder(order, language);
  const { province, municipality, address, paid } = order;
  const person = order.beneficiary ?? order.buyer;
  const step = history.at(-1);
  return {
    version: deliveryVersion({ day: order.deliveryDay, amendments: amendments.length }),
    day: order.deliveryDay,
    missed_at: order.missedAt?.toISOString() ?? null,
    courier_note: order.courierNote,
    second_phone: order.secondPhone ? presentPhone(order.secondPhone) : null,
    is_gift: order.giftMessage !== null,
    received_by: order.receivedBy,
    history_length: history.length,
    previous_state: step && isCouriersStep(step, now) ? previousState(order, history) : null,
    is_delivery_final: order.eraseWhenClosed,
    has_email: Boolean(order.buyer?.email),
    ...{ id, reference, status, currency, province, municipality, address, paid, courier },
    recipient: person && { name: person.name, last_name: person.lastName, ...presentPhone(person.phone) },
    products: lines.map((line) => presentGoods(line, order, language)),
    changes: amendments.map(({ change }) => describeAmendment(change, order.currency, language)),
    exchanges,
    due: balanceDue(order),
    change: latestChange(entries),
    cash_to_collect: cashToCollect,
    pays_with: order.paysWith,
  };
}

function perCurrency(amounts: Sums): Sums {
  return byCurrency(amounts)
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => a.currency.localeCompare(b.currency));
}

function toCollect(deliveries: Delivery[]): Sums {
  return perCurrency(
    deliveries.map(({ currency, cash_to_collect }) => ({ currency, amount: cash_to_collect })),
  );
}

/** Two provinces may each have a municipality of one name. What is still to deliver comes first, and then by day. */
function byMunicipality(deliveries: Delivery[]): DeliverySheet["municipalities"] {
  const placeOf = ({ municipality, province }: Delivery): string =>
    [municipality, province].filter(Boolean).join(", ");
  const names = [...new Set(deliveries.map(placeOf))].sort((a, b) => a.localeCompare(b, "es"));
  return names.map((name) => {
    const here = deliveries.filter((each) => placeOf(each) === name);
    here.sort((a, b) => Number(a.status.final) - Number(b.status.final));
    return { name, deliveries: here, to_collect: toCollect(here) };
  });
}

/** Today also has what is overdue, what has no day, and what was delivered ahead of its day. */
function isOfDay(day: string, today: string): SQL | undefined {
  const { deliveryDay, state } = orders;
  return day === today
    ? or(isNull(deliveryDay), lte(deliveryDay, today), eq(state, "delivered"))
    : eq(deliveryDay, day);
}

export async function dispatchSheet(
  db: Db,
  { courier, day: wantedDay, isOwn }: SheetQuery & { isOwn: boolean },
  now: Date,
  language: Language,
): Promise<Omit<DeliverySheet, "couriers" | "former_couriers" | "pulse" | "report_keys">> {
  const day = havanaDay(now);
  const since = startOfHavanaDay(day);
  const whose = courier === "none" ? isNull(users.id) : courier ? eq(users.id, courier) : undefined;
  const deliveredToday = await db
    .select({ id: orderHistory.orderId })
    .from(orderHistory)
    .where(and(eq(orderHistory.state, "delivered"), gte(orderHistory.createdAt, since)));
  const wanted = and(
    whose,
    isOwn ? isNull(orders.missedAt) : undefined,
    wantedDay ? isOfDay(wantedDay, day) : undefined,
    eq(orders.shippingMethod, "home_shipping"),
    or(
      inArray(orders.state, ["confirmed", "preparing", "out_for_delivery"]),
      and(
        eq(orders.state, "delivered"),
        inArray(
          orders.id,
          deliveredToday.map(({ id }) => id),
        ),
      ),
    ),
  );
  const dispatches = await readDispatches(db, wanted, MAX_DELIVERIES_ON_SHEET);
  const { total } = onlyRow(
    await db.select({ total: count() }).from(orders).leftJoin(users, isItsCourier).where(wanted),
  );
  const ids = dispatches.map(({ order }) => order.id);
  const partsOf = await readOrderParts(db, ids);
  const entriesOf = byOrder(
    await db
      .select()
      .from(ledgerEntries)
      .where(inArray(ledgerEntries.orderId, ids))
      .orderBy(ledgerEntries.id),
  );
  const deliveries = dispatches.map((each) =>
    presentDelivery(each, partsOf(each.order.id), entriesOf(each.order.id), now, language),
  );
  return {
    day,
    total,
    municipalities: byMunicipality(deliveries),
    to_collect: toCollect(deliveries),
    collected_today: courier === "none" ? [] : perCurrency(await cashCollected(db, courier, since)),
  };
}
