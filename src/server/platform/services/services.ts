import type { NewMissedSearch } from "#server/catalog/search/tables.ts";
import { type CatalogCache, createCatalogCache } from "#server/catalog/shelf/snapshot.ts";
import type { Config } from "../config.ts";
import type { Database, Db } from "../database/database.ts";
import { openDatabase } from "../database/open.ts";
import { createLog, type Log } from "../log.ts";
import { createMediaStore, type MediaStore } from "../media/media-store.ts";
import { openOriginals } from "../media/open-originals.ts";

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
