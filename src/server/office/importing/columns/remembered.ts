import type { Db } from "#server/platform/database/database.ts";
import type { Choices, Layout } from "../common/layout.ts";
import { columnChoices } from "./tables.ts";

export async function loadRemembered(db: Db): Promise<Map<string, Choices>> {
  const rows = await db.select().from(columnChoices);
  return new Map(rows.map(({ headerKey, choices }) => [headerKey, choices]));
}

export async function rememberChoices(db: Db, { key, hasHeadings, choices }: Layout): Promise<void> {
  if (!hasHeadings) return;
  await db
    .insert(columnChoices)
    .values({ headerKey: key, choices })
    .onConflictDoUpdate({ target: columnChoices.headerKey, set: { choices } });
}
