import type { Db } from "#server/platform/database/database.ts";
import { columnChoices } from "../tables.ts";
import type { Choices, Layout } from "./layout.ts";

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
