import { and, desc, eq, inArray } from "drizzle-orm";
import type { LoggedChange, LogQuery, LogReply } from "#contract/admin/log.ts";
import type { Language } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { pageWindow, toPage } from "#server/platform/http/paging.ts";
import { users } from "../accounts/tables.ts";
import { type ChangeRow, changeLog, type ShownValue } from "./tables.ts";

const PAGE_SIZE = 25;

function presentChange(row: ChangeRow, language: Language): LoggedChange {
  const show = (value: ShownValue): string | null =>
    typeof value === "string" ? value : (value?.[language] ?? null);
  return {
    id: row.id,
    area: row.area,
    record_id: row.recordId,
    person_id: row.userId,
    person: row.userName,
    summary: row.summary[language],
    fields: row.fields.map(({ field, from, to }) => ({
      field: field[language],
      from: show(from),
      to: show(to),
    })),
    created_at: row.createdAt.toISOString(),
  };
}

export async function readLog(db: Db, query: LogQuery, language: Language): Promise<LogReply> {
  const wanted = and(
    query.area && eq(changeLog.area, query.area),
    query.person_id ? eq(changeLog.userId, query.person_id) : undefined,
    query.record_id ? eq(changeLog.recordId, query.record_id) : undefined,
  );
  const window = pageWindow(query, PAGE_SIZE);
  const rows = await db
    .select()
    .from(changeLog)
    .where(wanted)
    .orderBy(desc(changeLog.id))
    .limit(window.limit)
    .offset(window.offset);
  const people = await db
    .select({ id: users.id, name: users.name, email: users.email })
    .from(users)
    .where(inArray(users.id, db.selectDistinct({ id: changeLog.userId }).from(changeLog)))
    .orderBy(users.name, users.id);
  const changes = rows.map((row) => presentChange(row, language));
  return { data: toPage(changes, await db.$count(changeLog, wanted), window, language), people };
}
