import { Duplex } from "node:stream";
import { Worker } from "node:worker_threads";

/** `message` is the engine's own reason, and is empty if it gave none. */
export class EngineDeath extends Error {}

/** The embedded engine as `pg` sees a server. It runs on a thread of its own, so that no query holds up a page. */
export class EngineSocket extends Duplex {
  /** Settles once the thread has ended: with the cause, unless it was asked to. */
  readonly ended: Promise<EngineDeath | undefined>;
  readonly #thread: Worker;

  constructor(folder: string) {
    super();
    // The build puts the thread's file beside this one's.
    const file = new URL(/* @vite-ignore */ "./engine-thread.js", import.meta.url);
    // The thread makes little garbage, and by default would set aside as much room for it as the store does.
    this.#thread = new Worker(file, { workerData: folder, resourceLimits: { maxYoungGenerationSizeMb: 4 } });
    let reason = "";
    this.#thread.on("message", (reply: ArrayBuffer | string) => {
      if (typeof reply === "string") reason = reply;
      else this.push(Buffer.from(reply));
    });
    this.#thread.on("error", (error) => {
      reason = String(error);
    });
    this.ended = new Promise((settle) => {
      this.#thread.once("exit", (code) => settle(code === 0 ? undefined : new EngineDeath(reason)));
    });
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}

  /** Has the engine write everything out, after the queries that it has been sent. */
  shutDown(): Promise<EngineDeath | undefined> {
    this.#thread.postMessage(null);
    return this.ended;
  }

  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    // A small buffer is a view of Node's shared pool, which cannot be given away.
    const request = new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk)));
    this.#thread.postMessage(request, [request.buffer]);
    done();
  }
}
