import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import type pg from "pg";
import type { Log } from "../log.ts";
import { OperatorError } from "../operator-error.ts";
import { Outage, rootCause } from "../outage.ts";
import { packageFile } from "../package-files.ts";
import type { Database } from "./database.ts";
import { NewerDatabase, refuseNewerSchema } from "./newer-release.ts";
import { SteadyPool } from "./pool.ts";

const OLDEST_VERSION = 15;
/** Any number will do, as long as every process uses the same. */
const MIGRATION_LOCK = 53_000_001;

export async function openPostgres(url: string, log: Log): Promise<Database> {
  const pool = new SteadyPool(url, log);
  try {
    await prepare(pool);
  } catch (error) {
    await pool.end();
    if (error instanceof NewerDatabase || error instanceof Outage) throw error;
    throw new OperatorError(`Cannot use the PostgreSQL server that DATABASE_URL names: ${rootCause(error)}.`);
  }
  return { db: drizzle({ client: pool, casing: "snake_case" }), close: () => pool.end() };
}

async function prepare(pool: pg.Pool): Promise<void> {
  const client = await pool.connect();
  try {
    const { rows } = await client.query<{ server_version: string }>("show server_version");
    const version = Number.parseInt(rows[0]?.server_version ?? "", 10);
    if (version < OLDEST_VERSION)
      throw new Error(`it is version ${version}; ${OLDEST_VERSION} or later is needed`);
    await client.query("select pg_advisory_lock($1)", [MIGRATION_LOCK]);
    await refuseNewerSchema(drizzle({ client }));
    await migrate(drizzle({ client }), { migrationsFolder: packageFile("migrations") });
  } finally {
    // Closing the connection frees the lock.
    client.release(true);
  }
}
