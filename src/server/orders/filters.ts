import { and, eq, gte, inArray, lt, or, type SQL, sql } from "drizzle-orm";
import type { OrderFilters } from "#contract/admin-orders.ts";
import { findMunicipality } from "#domain/divisions.ts";
import { endOfHavanaDay, startOfHavanaDay } from "#domain/havana-time.ts";
import { parsePhone } from "#domain/phone.ts";
import { PROVINCES } from "#domain/provinces.ts";
import { fold } from "#domain/text.ts";
import { NEEDS_ATTENTION } from "./attention.ts";
import { orders, searchable } from "./tables.ts";

const MOST_WORDS = 12;

function mentions(part: string): SQL {
  return sql`strpos(${orders.searchText}, ${searchable(sql`${part}::text`)}) > 0`;
}

/** Every word, in any order. Digits may be a phone, whole or in part, or a piece of a reference. */
function matching(typed: string): SQL | undefined {
  const search = typed.replace(/\p{Cf}/gu, "").replace(/\p{Pd}/gu, "-");
  const digits = /^[\d\s()+./-]+$/.test(search) && search.replace(/\D/g, "");
  if (digits) return or(mentions(digits), mentions(parsePhone(search)?.number ?? search));
  return and(...search.split(" ").slice(0, MOST_WORDS).map(mentions));
}

/** By part of its name, or by another name that it is known by. */
function municipalitiesLike(typed: string): string[] {
  return PROVINCES.flatMap((province) => {
    const known = findMunicipality(province, typed);
    return province.municipalities.filter((each) => each === known || fold(each.name).includes(fold(typed)));
  }).map(({ name }) => name);
}

export function filterOrders(filters: OrderFilters): SQL | undefined {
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
