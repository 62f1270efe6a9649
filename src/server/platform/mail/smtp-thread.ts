import { once } from "node:events";
import { createRequire } from "node:module";
import { MessageChannel, Worker } from "node:worker_threads";
import { MINUTE } from "#domain/time/durations.ts";
import { type Batch, type Letter, type Opening, type Results, serveSmtp } from "./smtp-worker.ts";

/**
 * SMTP is spoken in a thread. A mail takes over a dozen turns of the event loop, and on a busy store's loop
 * each turn waits for other people's requests.
 */

export interface SmtpPool {
  /** Rejects only if the thread has died. */
  send(sequences: Letter[][], connections: number, cutOff: AbortSignal): Promise<Results>;
  close(): void;
}

interface Thread {
  worker: Worker;
  pools: number;
  /** Aborted with the cause of its end. */
  ended: AbortSignal;
  idle?: NodeJS.Timeout;
}

/** One for the process, until it has been idle for a minute. */
let current: Thread | undefined;

function startThread(): Thread {
  const script = `const { parentPort, workerData } = require("node:worker_threads");
    (${serveSmtp})(require(workerData), parentPort);`;
  const workerData = createRequire(import.meta.url).resolve("nodemailer");
  const worker = new Worker(script, {
    eval: true,
    workerData,
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  const end = new AbortController();
  worker.on("error", (error) => end.abort(error)).on("exit", () => end.abort());
  worker.unref();
  return { worker, pools: 0, ended: end.signal };
}

function release(thread: Thread): void {
  if (--thread.pools > 0) return;
  thread.idle = setTimeout(() => {
    if (current === thread) current = undefined;
    void thread.worker.terminate();
  }, MINUTE).unref();
}

export function openSmtpPool(options: Opening["options"]): SmtpPool {
  if (!current || current.ended.aborted) current = startThread();
  const thread = current;
  thread.pools++;
  clearTimeout(thread.idle);
  const { port1: port, port2 } = new MessageChannel();
  thread.worker.postMessage({ port: port2, options } satisfies Opening, [port2]);
  return {
    async send(sequences, connections, cutOff) {
      const isCutOff = new Int32Array(new SharedArrayBuffer(4));
      const cut = (): void => void Atomics.store(isCutOff, 0, 1);
      if (cutOff.aborted) cut();
      cutOff.addEventListener("abort", cut);
      port.postMessage({ sequences, connections, isCutOff } satisfies Batch);
      return (await once(port, "message", { signal: thread.ended }))[0];
    },
    close() {
      port.close();
      release(thread);
    },
  };
}
