import { and, desc, eq, inArray, lte } from "drizzle-orm";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Language } from "#domain/text/language.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { logOrderChange } from "../records/log.ts";
import type { OrderRow } from "../records/tables.ts";
import { CONFLICT_TEXTS, describeDeed, roadLog } from "./messages.ts";
import { deliveryReports, type ReportRow } from "./tables.ts";

export async function addReport(tx: Db, report: Omit<ReportRow, "id" | "isOpen">): Promise<ReportRow> {
  const isOpen = report.conflicts.length > 0;
  return onlyRow(
    await tx
      .insert(deliveryReports)
      .values({ ...report, isOpen })
      .returning(),
  );
}

/** A phone sends in order, so the latest few tell it which of its reports have arrived. */
const KEYS_ON_SHEET = 20;

export async function latestReportKeys(db: Db, userId: number): Promise<string[]> {
  const rows = await db
    .select({ key: deliveryReports.sentKey })
    .from(deliveryReports)
    .where(eq(deliveryReports.userId, userId))
    .orderBy(desc(deliveryReports.id))
    .limit(KEYS_ON_SHEET);
  return rows.flatMap(({ key }) => key ?? []);
}

export function readOpenReports(db: Db, orderIds: number[]): Promise<ReportRow[]> {
  const { id, orderId, isOpen } = deliveryReports;
  return db
    .select()
    .from(deliveryReports)
    .where(and(inArray(orderId, orderIds), isOpen))
    .orderBy(id);
}

export function presentReport(report: ReportRow, language: Language): AdminOrder["open_reports"][number] {
  return {
    id: report.id,
    text: describeDeed(report, language),
    at: report.happenedAt.toISOString(),
    conflicts: report.conflicts.map((code) => ({ code, text: CONFLICT_TEXTS[code][language] })),
  };
}

/** For a locked order. One that came after `through` has not been seen, and stays open. */
export async function closeReports(
  tx: Db,
  author: TeamAuthor,
  order: OrderRow,
  through: number,
): Promise<void> {
  const { id, orderId, isOpen } = deliveryReports;
  const closed = await tx
    .update(deliveryReports)
    .set({ isOpen: false })
    .where(and(eq(orderId, order.id), isOpen, lte(id, through)))
    .returning({ id });
  if (closed.length > 0) await logOrderChange(tx, author, order, roadLog.dealtWith);
}
