import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { diskFullError } from "../disk-full.ts";
import { renameDurably, syncTree } from "../durable-files.ts";
import { OperatorError } from "../operator-error.ts";
import { packageFile } from "../package-files.ts";
import type { Database } from "./database.ts";
import { writeBlankDatabase } from "./engine/blank.ts";
import { type EngineDeath, EngineSocket } from "./engine/socket.ts";
import { TurnPool } from "./engine/turns.ts";
import { refuseNewerSchema, refuseNewerStamp, stampFolder } from "./newer-release.ts";

/** Every setting that `pg` would otherwise take from the environment, where it is meant for some server. */
const LOGIN = { user: "postgres", database: "postgres", ssl: false, options: " ", client_encoding: "utf8" };

function cannotOpen(folder: string, { message }: EngineDeath): OperatorError {
  return new OperatorError(
    `Cannot open the embedded database in ${folder}${message && ` (${message})`}. Check that the disk has room and that this user can write there. If it is damaged or another release made it, use "jabita restore" on a new DATA_DIR.`,
  );
}

function stopped({ message }: EngineDeath): OperatorError {
  return new OperatorError(
    `The embedded database stopped: ${message}. What it had saved is safe. Mend that and start Jabita again.`,
    { cause: /No space left|Quota exceeded/i.test(message) ? diskFullError(message) : undefined },
  );
}

/** Made under another name first, so that a power cut cannot leave half a database in its place. */
async function createCluster(folder: string): Promise<void> {
  const partial = `${folder}.partial`;
  await mkdir(dirname(folder), { recursive: true });
  await rm(partial, { recursive: true, force: true });
  await writeBlankDatabase(partial).catch(async () => {
    await rm(partial, { recursive: true, force: true });
    throw new OperatorError(
      `Cannot make the embedded database in ${folder}. Check that the disk has room and that this user can write there.`,
    );
  });
  await syncTree(partial);
  await renameDurably(partial, folder);
}

/** The caller must hold the data folder's lock: two processes on one folder lose committed rows. */
export async function openEmbedded(folder: string): Promise<Database> {
  if (!existsSync(folder)) await createCluster(folder);
  refuseNewerStamp(folder);
  const socket = new EngineSocket(folder);
  const client = new pg.Client({ ...LOGIN, stream: () => socket, pipeline: true }).on("error", () => {});
  let explain = (death: EngineDeath): OperatorError => cannotOpen(folder, death);
  const crashed = new Promise<void>((tell) => {
    void socket.ended.then((death) => {
      // This fails the queries under way, and every later one.
      socket.destroy(death && explain(death));
      if (death) tell();
    });
  });
  await client.connect();
  explain = stopped;

  const pool = new TurnPool(client);
  // It has all of a pool that Drizzle uses.
  const db = drizzle({ client: pool as unknown as pg.Pool, casing: "snake_case" });
  async function close(): Promise<void> {
    await pool.drain();
    const death = await socket.shutDown();
    if (death) throw stopped(death);
  }
  try {
    await refuseNewerSchema(db);
    await migrate(db, { migrationsFolder: packageFile("migrations") });
    await stampFolder(folder);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, crashed, close };
}
