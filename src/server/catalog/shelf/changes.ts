import { gt, sql } from "drizzle-orm";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { prepared, slot } from "#server/platform/database/prepared.ts";
import { sharedRead } from "#server/platform/database/shared-read.ts";
import { hearEveryCommit } from "#server/platform/database/sole-connection.ts";
import { catalogChanges, catalogVersion } from "../products/tables.ts";

/** After more changes than this, everything is read again. */
const MAX_FOLLOWED = 2000;
/** `raise_catalog_version` records no more rows of one transaction, and everything is then read again. */
export const MAX_RECORDED_ROWS = 200;
/** A trigger sends each new version here. */
const CHANNEL = "catalog_version";
const COMMITTED = "committed";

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

export interface Follower<Value> {
  /** Never stale. Not for use inside a transaction. */
  current(): Promise<Value>;
  /** For the start of a long transaction on the embedded database, where a reader could load nothing until it ends. */
  catchUpIn(tx: Db): Promise<void>;
  /**
   * The same for one that changes the whole catalogue.
   * `make` gives what the transaction has written, which takes the old value's place at the instant of the commit.
   */
  through(tx: Db, write: () => Promise<void>, make: () => Promise<Value>): Promise<void>;
}

/** Keeps what `load` makes of the catalogue's tables, and calls it again once they have changed. */
export function followCatalog<Value>(
  db: Db,
  load: (tx: Db, since?: Since<Value>) => Promise<Value>,
): Follower<Value> {
  let held: Held<Value> | undefined;
  let uncommitted: Held<Value> | undefined;
  let loading: Promise<Value> | undefined;
  let endLoading: ((value: Value) => void) | undefined;
  /** The last committed version, where every commit passes through this process. */
  let heard: number | undefined;
  let hearsAll: Promise<boolean> | undefined;

  function hear(text: string): void {
    if (text !== COMMITTED) heard = Number(text);
    else if (uncommitted) [held, uncommitted] = [uncommitted, undefined];
  }

  async function latestVersion(): Promise<number> {
    hearsAll ??= hearEveryCommit(db, CHANNEL, hear);
    if (!(await hearsAll)) return readVersion(db);
    const version = heard ?? (await readVersion(db));
    heard ??= version;
    return heard;
  }

  async function catchUp(tx: Db): Promise<Value> {
    const version = await readVersion(tx);
    if (held?.version !== version)
      held = { version, value: await load(tx, held && (await changesSince(tx, held, version))) };
    return held.value;
  }

  const compare = sharedRead(async () => {
    const version = await latestVersion();
    // One load at a time. The load under way may have begun before this version, and the next cannot have.
    if (held?.version !== version) await loading?.catch(() => {});
    if (held?.version === version) return held.value;
    loading ??= new Promise<Value>((resolve, reject) => {
      endLoading = resolve;
      // All as of one instant: prices from after a change of currency must not meet the rates from before it.
      db.transaction(catchUp, { isolationLevel: "repeatable read", accessMode: "read only" }).then(
        resolve,
        reject,
      );
    }).finally(() => {
      loading = undefined;
      endLoading = undefined;
    });
    return loading;
  });

  async function catchUpIn(tx: Db): Promise<void> {
    if (!held) return;
    const value = await catchUp(tx);
    // Their own load waits for this transaction.
    endLoading?.(value);
  }

  return {
    current: async () => (held && held.version === heard ? held.value : compare()),
    catchUpIn,
    async through(tx, write, make) {
      if (!held) return write();
      await catchUpIn(tx);
      await write();
      uncommitted = { version: await readVersion(tx), value: await make() };
      await tx.execute(sql`select pg_notify(${CHANNEL}, ${COMMITTED})`);
    },
  };
}
