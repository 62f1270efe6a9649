import { parentPort, workerData } from "node:worker_threads";
import { startEngine } from "./engine.js";

/** Speaks PostgreSQL's protocol with `socket.ts`, in bytes. Null asks it to close. It sends a text only as it dies. */

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);

const engine = await startEngine(workerData, (reason) => {
  port.postMessage(reason);
  return process.exit(1);
});

port.on("message", async (/** @type {Uint8Array | null} */ request) => {
  if (!request) return engine.close().then(() => process.exit(0));
  // The bytes are a view of the engine's memory, so they are copied before it goes on.
  /** @type {Uint8Array[]} */
  const reply = [];
  await engine.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (bytes) => reply.push(bytes.slice()),
  });
  port.postMessage(reply.length === 1 ? reply[0] : new Uint8Array(Buffer.concat(reply)));
});
