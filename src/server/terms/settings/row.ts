import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared } from "#server/platform/database/prepared.ts";
import { type SettingsRow, storeSettings } from "./tables.ts";

/** Makes edits of the settings take turns. The lock also stands in for one on a whole list, or a row that does not exist yet. */
export async function lockSettings(tx: Db): Promise<SettingsRow> {
  return onlyRow(await tx.select().from(storeSettings).for("update"));
}

const selectSettings = prepared((db) => db.select().from(storeSettings));

export async function loadSettings(db: Db): Promise<SettingsRow> {
  return onlyRow(await selectSettings(db));
}

export async function updateSettings(tx: Db, values: Partial<SettingsRow>): Promise<SettingsRow> {
  return onlyRow(await tx.update(storeSettings).set(values).returning());
}
