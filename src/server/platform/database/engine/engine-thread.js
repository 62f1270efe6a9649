import { parentPort, workerData } from "node:worker_threads";
import { startEngine } from "./engine.js";

/** Speaks PostgreSQL's protocol with `socket.ts`, in bytes. Null asks it to close. It sends a text only as it dies. */

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);

const engine = await startEngine(workerData, (reason) => {
  port.postMessage(reason);
  return process.exit(1);
});

/** The engine gives a reply in pieces, each a view of its own memory. */
let reply = new Uint8Array(64 * 1024);
let length = 0;

/** @param {Uint8Array} piece */
function onRawData(piece) {
  if (length + piece.length > reply.length) reply = Buffer.concat([reply], 2 * (length + piece.length));
  reply.set(piece, length);
  length += piece.length;
}

port.on("message", (/** @type {Uint8Array<ArrayBuffer> | null} */ request) => {
  if (!request) return void engine.close().then(() => process.exit(0));
  length = 0;
  // It has run by the time that it returns.
  void engine.execProtocolRawStream(request, { syncToFs: false, onRawData });
  const { buffer } = new Uint8Array(reply.subarray(0, length));
  // Both buffers are given away: this thread seldom collects its garbage, and they would pile up.
  port.postMessage(buffer, [buffer, request.buffer]);
});
