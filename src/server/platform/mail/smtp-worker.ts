import type { MessagePort } from "node:worker_threads";
import type * as Nodemailer from "nodemailer";
import type { SendError } from "./retries.ts";

export interface Letter {
  id: number;
  message: Nodemailer.SendMailOptions;
}

/** By the id of each letter that was tried: its error, or null if it left. */
export type Results = Map<number, SendError | null>;

/** Opens a pool, which lasts until its port is closed. Each `Batch` on the port is answered with `Results`. */
export interface Opening {
  port: MessagePort;
  options: Parameters<typeof Nodemailer.createTransport>[0];
}

export interface Batch {
  /** The letters of one sequence leave one after another. */
  sequences: Letter[][];
  connections: number;
  /** Shared memory. Once it is not 0, no letter is begun. */
  isCutOff: Int32Array;
}

/** All that the mail thread does. It is sent there as text, so it may use nothing but its arguments. */
export function serveSmtp({ createTransport }: typeof Nodemailer, parent: MessagePort): void {
  parent.on("message", ({ port, options }: Opening) => {
    const pool = createTransport(options);
    port.on("close", () => pool.close());
    port.on("message", async ({ sequences, connections, isCutOff }: Batch) => {
      const results: Results = new Map();
      const left = sequences.values();
      async function work(): Promise<void> {
        for (const sequence of left)
          for (const { id, message } of sequence) {
            if (Atomics.load(isCutOff, 0)) return;
            try {
              await pool.sendMail(message);
              results.set(id, null);
            } catch (error) {
              // An Error would lose its own fields on the way.
              const { name, message, command, responseCode, response } = error as SendError;
              results.set(id, { name, message, command, responseCode, response });
            }
          }
      }
      await Promise.all(Array.from({ length: connections }, work));
      port.postMessage(results);
    });
  });
}
