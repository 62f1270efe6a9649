import type { Config } from "../config.ts";
import type { Database, Db } from "../database/database.ts";
import type { Log } from "../log.ts";
import type { MediaStore } from "../media/media-store.ts";

/**
 * What features are given to work with. There is one per process. A feature that needs something from the groups
 * above it adds a member here with `declare module`, and `app/services.ts` must then hand it one.
 */
export interface Services {
  config: Config;
  log: Log;
  db: Db;
  databaseCrashed?: Database["crashed"];
  media: MediaStore;
  /** The clock. Features never call `new Date()`, so that tests can move time. */
  now(): Date;
  close(): Promise<void>;
}
