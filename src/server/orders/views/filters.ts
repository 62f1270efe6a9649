import { and, eq, gte, inArray, lt, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { OrderFilters } from "#contract/admin/orders.ts";
import { findMunicipality } from "#domain/cuba/divisions.ts";
import { parsePhone } from "#domain/cuba/phone.ts";
import { PROVINCES } from "#domain/cuba/provinces.ts";
import { isClosed, ORDER_STATES } from "#domain/orders/order-states.ts";
import { piecesOf } from "#domain/text/joining-marks.ts";
import { fold } from "#domain/text/text.ts";
import { endOfHavanaDay, havanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { searchable } from "../records/searchable.ts";
import { orders } from "../records/tables.ts";
import { NEEDS_ATTENTION } from "./attention.ts";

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

function mentionsAny(column: SQLWrapper, spellings: string[]): SQL {
  const patterns = [...new Set(spellings)].map((part) => `%${part.replace(/[\\%_]/g, "\\$&")}%`);
  const folded = patterns.map((pattern) => searchable(sql`${pattern}::text`));
  return sql`${column} like any (array[${sql.join(folded, sql`, `)}])`;
}

/** Whether a column of `searchable` text has all that was typed. */
export function mentionsAll(column: SQLWrapper, typed: string): SQL | undefined {
  return and(...termsOf(typed).map((spellings) => mentionsAny(column, spellings)));
}

/**
 * Only closed orders are in the index of `searchText`, so that placing one costs nothing. The first condition
 * always holds, and lets PostgreSQL use that index for closed orders and find the open ones by their state.
 */
function matching(typed: string): SQL | undefined {
  return and(or(inArray(orders.state, CLOSED_STATES), isOpenOrder), mentionsAll(orders.searchText, typed));
}

/** Matches part of a municipality's name, or another name for it. */
function municipalitiesLike(typed: string): string[] {
  return PROVINCES.flatMap((province) => {
    const known = findMunicipality(province, typed);
    return province.municipalities.filter((each) => each === known || fold(each.name).includes(fold(typed)));
  }).map(({ name }) => name);
}

/** Nobody was home, or its day has gone by. */
export function needsDay(now: Date): SQL {
  return sql`${isOpenOrder} and (${orders.missedAt} is not null or ${orders.deliveryDay} < ${havanaDay(now)})`;
}

export function filterOrders(filters: Partial<OrderFilters>, now: Date): SQL | undefined {
  const { state, attention, reference, search, from, to, delivery_day, municipality, coupon_id } = filters;
  return and(
    state && eq(orders.state, state),
    attention && (attention === "needs_day" ? needsDay(now) : NEEDS_ATTENTION[attention]),
    reference ? eq(orders.reference, reference.toUpperCase()) : undefined,
    coupon_id ? eq(orders.couponId, coupon_id) : undefined,
    search ? matching(search) : undefined,
    from ? gte(orders.createdAt, startOfHavanaDay(from)) : undefined,
    to ? lt(orders.createdAt, endOfHavanaDay(to)) : undefined,
    delivery_day ? eq(orders.deliveryDay, delivery_day) : undefined,
    municipality ? inArray(orders.municipality, municipalitiesLike(municipality)) : undefined,
  );
}
