import type { Db } from "#server/platform/database/database.ts";
import { oncePer } from "#server/platform/memo.ts";
import { loadCollages } from "../products/combo-picture.ts";
import { followCatalog } from "./changes.ts";

/** Read again only once the catalogue has changed, so that asking for made-up pictures costs little. */
const collagesReader = oncePer((db: Db) => followCatalog(db, loadCollages));

export async function collageTiles(db: Db, id: string): Promise<string[]> {
  return (await collagesReader(db).current()).get(id) ?? [];
}
