import { and, desc, eq, gte, lt } from "drizzle-orm";
import type { Till, TillClose, TillEntry } from "#contract/admin/till.ts";
import type { Page } from "#contract/envelopes.ts";
import type { Sum } from "#domain/money/sums.ts";
import { STAFF_TILL_DAYS } from "#domain/store/limits.ts";
import type { Language } from "#domain/text/language.ts";
import { movedSince } from "#domain/till/figures.ts";
import { addDays, havanaDay, startOfHavanaDay } from "#domain/time/havana-time.ts";
import { deliveryReports } from "#server/orders/road/tables.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { firstDayFor, mayChange } from "./access.ts";
import { cashCurrencies, figuresToCount } from "./currencies.ts";
import { readDay, type TillDay, versionOfDay } from "./read-day.ts";
import { type TillCloseRow, tillCloses } from "./tables.ts";

const PAGE_SIZE = 30;
const LATEST_FIRST = [desc(tillCloses.day), desc(tillCloses.id)];

function presentClose({ id, day, figures, counts, note, ...row }: TillCloseRow): TillClose {
  const closed_by = { name: row.closedByName, role: row.closedByRole };
  return { id, day, closed_at: row.createdAt.toISOString(), closed_by, ...figures, counts, note };
}

function presentEntries({ entries, closes }: TillDay, viewer: TeamAuthor): TillEntry[] {
  return entries.map((entry) => ({
    id: entry.id,
    kind: entry.kind,
    currency: entry.currency,
    amount: entry.amount,
    reason: entry.reason,
    person: entry.person?.name ?? null,
    recorded_by: entry.recordedByName,
    recorded_at: entry.createdAt.toISOString(),
    voided_by: entry.voidedByName,
    is_after_close: closes.some(({ createdAt }) => createdAt < entry.createdAt),
    can_void: !entry.voidedAt && mayChange(viewer, closes, entry),
  }));
}

async function lastCount(db: Db, before: string, currencies: string[]): Promise<Sum[]> {
  const [last] = await db
    .select({ counts: tillCloses.counts })
    .from(tillCloses)
    .where(lt(tillCloses.day, before))
    .orderBy(...LATEST_FIRST)
    .limit(1);
  return (last?.counts ?? [])
    .filter(({ currency, counted }) => counted > 0 && currencies.includes(currency))
    .map(({ currency, counted }) => ({ currency, amount: counted }));
}

/** The last few days, and any older one whose money a courier has reported within them. The latest first. */
async function recentDays(db: Db, today: string): Promise<string[]> {
  const days = Array.from({ length: STAFF_TILL_DAYS }, (_, back) => addDays(today, -1 - back));
  const since = startOfHavanaDay(addDays(today, -STAFF_TILL_DAYS));
  const { kind, createdAt, happenedAt } = deliveryReports;
  const late = await db
    .select({ happenedAt })
    .from(deliveryReports)
    .where(and(eq(kind, "collected"), gte(createdAt, since), lt(happenedAt, since)))
    .orderBy(desc(happenedAt));
  return [...new Set([...days, ...late.map((report) => havanaDay(report.happenedAt))])];
}

async function openDays(db: Db, viewer: TeamAuthor): Promise<string[]> {
  const open: string[] = [];
  for (const day of await recentDays(db, havanaDay(viewer.at))) {
    if (day < (firstDayFor(viewer) ?? day)) break;
    const { figures, closes } = await readDay(db, day);
    const last = closes.at(-1);
    const isOpen = last
      ? movedSince(last.figures, figures).some(({ method }) => method === "cash")
      : figures.drawers.length > 0;
    if (isOpen) open.push(day);
  }
  return open;
}

async function cashMovedOn(db: Db, day: string): Promise<Sum[]> {
  const { drawers } = (await readDay(db, day)).figures;
  return drawers
    .map(({ currency, expected, float }) => ({ currency, amount: expected - float }))
    .filter(({ amount }) => amount !== 0);
}

export async function presentTill(db: Db, viewer: TeamAuthor, day: string): Promise<Till> {
  const till = await readDay(db, day);
  const today = havanaDay(viewer.at);
  const currencies = await cashCurrencies(db, till);
  const last = till.closes.at(-1);
  return {
    day,
    today,
    first_day: firstDayFor(viewer),
    version: versionOfDay(till),
    currencies,
    ...figuresToCount(till, currencies),
    has_float: till.entries.some(({ kind, voidedAt }) => kind === "float" && !voidedAt),
    can_set_float: mayChange(viewer, till.closes),
    proposed_float: await lastCount(db, day, currencies),
    entries: presentEntries(till, viewer),
    closes: till.closes.map(presentClose),
    since_close: last ? movedSince(last.figures, till.figures) : [],
    open_days: day === today ? await openDays(db, viewer) : [],
    since_midnight: addDays(day, 1) === today ? await cashMovedOn(db, today) : [],
  };
}

export async function findCloses(
  db: Db,
  viewer: TeamAuthor,
  query: Parameters<typeof pageWindow>[0],
  language: Language,
): Promise<Page<TillClose>> {
  const window = pageWindow(query, PAGE_SIZE);
  const first = firstDayFor(viewer);
  const where = first ? gte(tillCloses.day, first) : undefined;
  const rows = await db
    .select()
    .from(tillCloses)
    .where(where)
    .orderBy(...LATEST_FIRST)
    .limit(window.limit)
    .offset(window.offset);
  return toPage(rows.map(presentClose), await db.$count(tillCloses, where), window, language);
}
