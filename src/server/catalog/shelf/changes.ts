import { gt } from "drizzle-orm";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { sharedRead } from "#server/platform/database/shared-read.ts";
import { catalogChanges, catalogVersion } from "../products/tables.ts";

/** After more changes than this, everything is read again. */
const MAX_FOLLOWED = 2000;

/** What was loaded last, and what has changed since. */
export interface Since<Value> {
  earlier: Value;
  productIds: number[];
  areOnlyProducts: boolean;
}

interface Held<Value> {
  version: number;
  value: Value;
}

const selectVersion = prepared((db) => db.select().from(catalogVersion));
const selectChanges = prepared((db) =>
  db
    .select()
    .from(catalogChanges)
    .where(gt(catalogChanges.version, slot("version")))
    .orderBy(catalogChanges.version)
    .limit(MAX_FOLLOWED),
);

const readVersion = async (db: Db): Promise<number> => onlyRow(await selectVersion(db)).version;

/** Undefined unless the recorded changes lead all the way to `version`, which they do not after an import or a restore. */
async function changesSince<Value>(
  tx: Db,
  held: Held<Value>,
  version: number,
): Promise<Since<Value> | undefined> {
  const changes = await selectChanges(tx, { version: held.version });
  let reached = held.version;
  for (const change of changes) {
    if (change.previousVersion !== reached) return undefined;
    reached = change.version;
  }
  if (reached !== version) return undefined;
  const ids = changes.flatMap(({ productId }) => productId ?? []);
  return {
    earlier: held.value,
    productIds: [...new Set(ids)],
    areOnlyProducts: ids.length === changes.length,
  };
}

/**
 * Keeps what `load` makes of the catalogue's tables, and calls it again once they have changed.
 * Each call compares the database's version, so none gets anything stale. Not for use inside a transaction.
 */
export function followCatalog<Value>(
  db: Db,
  load: (tx: Db, since?: Since<Value>) => Promise<Value>,
): () => Promise<Value> {
  let held: Held<Value> | undefined;
  let loading: Promise<Value> | undefined;

  /** All as of one instant: prices from after a change of currency must not meet the rates from before it. */
  const catchUp = (): Promise<Value> =>
    db.transaction(
      async (tx) => {
        const version = await readVersion(tx);
        if (held?.version !== version)
          held = { version, value: await load(tx, held && (await changesSince(tx, held, version))) };
        return held.value;
      },
      { isolationLevel: "repeatable read", accessMode: "read only" },
    );

  return sharedRead(async () => {
    const version = await readVersion(db);
    // One load at a time. The load under way may have begun before this version, and the next cannot have.
    if (held?.version !== version) await loading?.catch(() => {});
    if (held?.version === version) return held.value;
    loading ??= catchUp().finally(() => {
      loading = undefined;
    });
    return loading;
  });
}
