import { desc, gte, lt } from "drizzle-orm";
import type { Till, TillClose, TillEntry } from "#contract/admin/till.ts";
import type { Page } from "#contract/envelopes.ts";
import type { Sum } from "#domain/money/sums.ts";
import { STAFF_TILL_DAYS } from "#domain/store/limits.ts";
import type { Language } from "#domain/text/language.ts";
import { movedSince } from "#domain/till/figures.ts";
import { addDays, havanaDay } from "#domain/time/havana-time.ts";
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

async function openDays(db: Db, today: string): Promise<string[]> {
  const open: string[] = [];
  for (let back = 1; back <= STAFF_TILL_DAYS; back++) {
    const { day, figures, closes } = await readDay(db, addDays(today, -back));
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
    open_days: day === today ? await openDays(db, today) : [],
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
