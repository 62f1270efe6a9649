import { and, eq, gte, inArray, isNotNull, lt, or, type SQL, sql } from "drizzle-orm";
import type { AdminOrderQuery, OrderFilters } from "#contract/admin/orders.ts";
import { findMunicipality } from "#domain/cuba/divisions.ts";
import { parsePhone } from "#domain/cuba/phone.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { isClosed, ORDER_STATES } from "#domain/orders/order-states.ts";
import { piecesOf } from "#domain/text/joining-marks.ts";
import { fold } from "#domain/text/text.ts";
import { endOfHavanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import type { Db } from "#server/platform/database/database.ts";
import { ledgerEntries } from "../ledger/tables.ts";
import { orders, owesMoney, priceOf, searchable } from "../records/tables.ts";

const price = priceOf(orders);
const isRefundDue = sql`${orders.paid} > ${price}`;

const wasFlagged = sql`${orders.id} in (select order_id from ${ledgerEntries} where flag is not null)`;

/**
 * Plain SQL, since the ledger is read twice. A flag stays open until its money is right.
 * The first condition follows from the second, and lets PostgreSQL start from the flags instead of every order.
 */
const hasOpenFlag = sql`${wasFlagged} and exists (
  select from ${ledgerEntries} odd
  where odd.order_id = ${orders.id} and odd.flag is not null and odd.id > ${orders.flagsClosedThrough}
    and case odd.flag
      when 'short' then ${orders.paid} < ${price}
      when 'other_currency' then 0 < (
        select sum(case held.kind when 'payment' then held.amount else -held.amount end)
        from ${ledgerEntries} held where held.order_id = odd.order_id and held.currency = odd.currency)
      else ${isRefundDue}
    end)`;

/** Conditions on `orders`, for the list's `attention` filter and for whatever counts them. */
export const NEEDS_ATTENTION: Record<NonNullable<AdminOrderQuery["attention"]>, SQL> = {
  transfer_reported: isNotNull(orders.reportedTransfer),
  refund_due: isRefundDue,
  flagged: wasFlagged,
  open_flag: hasOpenFlag,
  expiring: sql`${orders.state} = 'pending' and ${orders.isWarned}`,
  owing: sql`${orders.state} = 'delivered' and ${owesMoney(orders)}`,
};

export async function withOpenFlag(db: Db, ids: number[]): Promise<Set<number>> {
  const rows = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(inArray(orders.id, ids), hasOpenFlag));
  return new Set(rows.map(({ id }) => id));
}

/** The buyer has done their part: the order is for cash, its transfer is reported, or it has nothing to pay. */
export const awaitsMerchant: SQL = sql`(${orders.reportedTransfer} is not null or not ${owesMoney(orders)}
  or ${orders.paymentFormId} in (select id from payment_forms where kind = 'cash'))`;

export async function isMerchantsTurn(db: Db, orderId: number): Promise<boolean> {
  return (await db.$count(orders, and(eq(orders.id, orderId), awaitsMerchant))) > 0;
}

const MOST_WORDS = 12;

const CLOSED_STATES = ORDER_STATES.filter(isClosed);
const OPEN_STATES = ORDER_STATES.filter((state) => !isClosed(state));

export const isOpenOrder: SQL = inArray(orders.state, OPEN_STATES);

/** Every word, in any order. Digits may be a phone, whole or in part, or a piece of a reference. */
function termsOf(typed: string): string[][] {
  const search = typed.replace(/\p{Cf}/gu, "").replace(/\p{Pd}/gu, "-");
  const digits = /^[\d\s()+./-]+$/.test(search) && search.replace(/\D/g, "");
  if (digits) return [[digits, parsePhone(search)?.number ?? search]];
  return piecesOf(search)
    .slice(0, MOST_WORDS)
    .map((word) => [word]);
}

function mentionsAny(spellings: string[]): SQL {
  const patterns = [...new Set(spellings)].map((part) => `%${part.replace(/[\\%_]/g, "\\$&")}%`);
  const folded = patterns.map((pattern) => searchable(sql`${pattern}::text`));
  return sql`${orders.searchText} like any (array[${sql.join(folded, sql`, `)}])`;
}

/**
 * Only closed orders are in the index of `searchText`, so that placing one costs nothing. The first condition
 * always holds, and lets PostgreSQL use that index for closed orders and find the open ones by their state.
 */
function matching(typed: string): SQL | undefined {
  return and(or(inArray(orders.state, CLOSED_STATES), isOpenOrder), ...termsOf(typed).map(mentionsAny));
}

/** Matches part of a municipality's name, or another name for it. */
function municipalitiesLike(typed: string): string[] {
  return PROVINCES.flatMap((province) => {
    const known = findMunicipality(province, typed);
    return province.municipalities.filter((each) => each === known || fold(each.name).includes(fold(typed)));
  }).map(({ name }) => name);
}

export function filterOrders(filters: Partial<OrderFilters>): SQL | undefined {
  const { state, attention, reference, search, from, to, municipality } = filters;
  return and(
    state && eq(orders.state, state),
    attention && NEEDS_ATTENTION[attention],
    reference ? eq(orders.reference, reference.toUpperCase()) : undefined,
    search ? matching(search) : undefined,
    from ? gte(orders.createdAt, startOfHavanaDay(from)) : undefined,
    to ? lt(orders.createdAt, endOfHavanaDay(to)) : undefined,
    municipality ? inArray(orders.municipality, municipalitiesLike(municipality)) : undefined,
  );
}
