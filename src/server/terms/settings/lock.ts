import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { type SettingsRow, storeSettings } from "./tables.ts";

/** Makes edits of the settings take turns. It also stands in for a whole list, or a row that does not exist yet. */
export async function lockSettings(tx: Db): Promise<SettingsRow> {
  return onlyRow(await tx.select().from(storeSettings).for("update"));
}
