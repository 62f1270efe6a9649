import fs from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { type Extension, PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { renameDurably, syncTree } from "../durable-files.ts";
import { OperatorError } from "../operator-error.ts";
import { packageFile } from "../package-files.ts";
import type { Database } from "./database.ts";
import { createCrashWatch } from "./engine-crash.ts";
import { refuseNewerSchema, refuseNewerStamp, stampFolder } from "./newer-release.ts";

/** The part of Emscripten's Node file system that PGlite's types leave out. */
interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

/** PGlite's file streams have no `fsync`, so without this a power cut loses committed orders. */
const realFsync: Extension = {
  name: "real-fsync",
  setup: async (_, options) => ({
    emscriptenOpts: {
      ...options,
      preRun: [
        ...(options.preRun ?? []),
        ({ NODEFS }: { NODEFS: NodeFileSystem }) => {
          NODEFS.stream_ops.fsync = ({ nfd }) => {
            if (nfd !== undefined) fs.fsyncSync(nfd);
            return 0;
          };
        },
      ],
    },
  }),
};

// `-F` turns fsync off, and the default sync method, fdatasync, does nothing in WebAssembly.
const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
  "-c",
  "wal_sync_method=fsync",
];

/** The engine's own error is a WebAssembly trap that says nothing of the cause. */
function cannotOpen(folder: string, reason: string | undefined): OperatorError {
  return new OperatorError(
    `Cannot open the embedded database in ${folder}${reason ? ` (${reason})` : ""}. Check that the disk has room and that this user can write there. If it is damaged or another release made it, use "jabita restore" on a new DATA_DIR.`,
  );
}

/** Made under another name first, so that a power cut cannot leave half a database in its place. */
async function createCluster(folder: string): Promise<void> {
  const partial = `${folder}.partial`;
  await mkdir(dirname(folder), { recursive: true });
  await rm(partial, { recursive: true, force: true });
  const client = await PGlite.create(partial).catch(async () => {
    await rm(partial, { recursive: true, force: true });
    throw new OperatorError(
      `Cannot make the embedded database in ${folder}. Check that the disk has room and that this user can write there.`,
    );
  });
  await client.close();
  await syncTree(partial);
  await renameDurably(partial, folder);
}

/** The caller must hold the data folder's lock: two processes on one folder lose committed rows. */
export async function openEmbedded(folder: string): Promise<Database> {
  if (!fs.existsSync(folder)) await createCluster(folder);
  refuseNewerStamp(folder);
  const { onStderr, lastWords, watch } = createCrashWatch();
  const options = { startParams: DURABLE_START, extensions: { realFsync }, onStderr };
  const client = await PGlite.create(folder, options).catch(() => {
    throw cannotOpen(folder, lastWords());
  });
  let crash: OperatorError | undefined;
  const crashed = new Promise<void>((tell) =>
    watch(client, (error) => {
      crash = error;
      tell();
    }),
  );
  const db = drizzle({ client, casing: "snake_case" });
  const close = (): Promise<void> => (crash ? Promise.reject(crash) : client.close());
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
