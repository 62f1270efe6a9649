import { type CatalogCache, createCatalogCache } from "./catalog/snapshot.ts";
import type { Config } from "./platform/config.ts";
import type { Database, Db } from "./platform/database/database.ts";
import { openDatabase } from "./platform/database/open.ts";
import { createLog, type Log } from "./platform/log.ts";
import { createMediaStore, type MediaStore } from "./platform/media/media-store.ts";
import { openOriginals } from "./platform/media/open-originals.ts";
import type { NewMissedSearch } from "./search/tables.ts";

/** What features are given to work with. There is one per process. */
export interface Services {
  config: Config;
  log: Log;
  db: Db;
  databaseCrashed?: Database["crashed"];
  media: MediaStore;
  catalog: CatalogCache;
  /** Searches that found nothing, by key, until a job stores them. */
  unsavedMisses: Map<string, NewMissedSearch>;
  /** The clock. Features never call `new Date()`, so that tests can move time. */
  now(): Date;
  close(): Promise<void>;
}

export async function openServices(config: Config, now: () => Date = () => new Date()): Promise<Services> {
  const log = createLog(config.logLevel);
  const media = createMediaStore(await openOriginals(config, log), config.dataDir);
  const { db, crashed, close } = await openDatabase(config, log);
  return {
    config,
    log,
    db,
    databaseCrashed: crashed,
    media,
    catalog: createCatalogCache(db),
    unsavedMisses: new Map(),
    now,
    close,
  };
}
