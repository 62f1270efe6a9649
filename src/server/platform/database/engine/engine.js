import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";

/** PGlite with the precautions that it needs. This and `engine-thread.js` are JavaScript, since a thread loads them as they are. */

/** The status with which the engine unwinds after an ordinary error in a query. */
const QUERY_FAILED = 100;

const START = [
  // `-F` turns fsync off, and the default sync method, fdatasync, does nothing in WebAssembly.
  ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
  ...["-c", "wal_sync_method=fsync"],
  // The system caches the files too, and gives that memory back when it is short.
  ...["-c", "shared_buffers=16MB", "-c", "temp_buffers=2MB"],
  // An analysis holds the one connection, so it reads a tenth of the usual sample.
  ...["-c", "default_statistics_target=10"],
];

/**
 * The part of Emscripten's Node file system that PGlite's types leave out.
 * @typedef {{ stream_ops: { fsync?: (stream: { nfd?: number }) => number } }} NodeFileSystem
 */

/**
 * PGlite's file streams have no `fsync`, so without this a power cut loses committed orders.
 * @type {import("@electric-sql/pglite").Extension}
 */
const realFsync = {
  name: "real-fsync",
  setup: async (_, options) => ({
    emscriptenOpts: {
      ...options,
      preRun: [
        ...(options.preRun ?? []),
        (/** @type {{ NODEFS: NodeFileSystem }} */ { NODEFS }) => {
          NODEFS.stream_ops.fsync = ({ nfd }) => {
            if (nfd !== undefined) fs.fsyncSync(nfd);
            return 0;
          };
        },
      ],
    },
  }),
};

/** @param {unknown} thrown */
function isCrash(thrown) {
  const { name, status } = Object(thrown);
  return name === "RuntimeError" || (name === "ExitStatus" && status !== QUERY_FAILED);
}

/**
 * Makes the folder's database if there is none. PostgreSQL aborts when it cannot write its log, as on a full disk,
 * and PGlite then calls the dead engine in a loop for ever. So `die` must end the thread, which leaves the files as
 * after a power cut: the next start recovers them.
 * @param {string} folder
 * @param {(reason: string) => never} die
 * @returns {Promise<PGlite>}
 */
export async function startEngine(folder, die) {
  // The engine's own error is a WebAssembly trap that says nothing of the cause.
  let lastWords = "";
  const client = await PGlite.create(folder, {
    startParams: START,
    extensions: { realFsync },
    onStderr(line) {
      lastWords = /\b(?:PANIC|FATAL): +(.+)/.exec(line)?.[1] ?? lastWords;
      return false;
    },
  }).catch(() => die(lastWords));
  const runQuery = client.Module._PostgresMainLoopOnce;
  client.Module._PostgresMainLoopOnce = () => {
    try {
      runQuery();
    } catch (thrown) {
      if (isCrash(thrown)) die(lastWords || String(thrown));
      throw thrown;
    }
  };
  return client;
}
