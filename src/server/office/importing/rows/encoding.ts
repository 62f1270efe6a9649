import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { chardet, type DetectionResult, type DetectOptions } from "jschardet";
import { MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";

export const UNICODE_ENCODINGS: string[] = ["utf-8", "utf-16", "utf-16-le", "utf-16-be"];

/** The detector cannot give way, and would keep shoppers waiting for seconds on the largest file. */
const MOST_BYTES_ON_MAIN_THREAD = 1024 * 1024;
const THREAD_SCRIPT = `
  const { parentPort, workerData: { library, bytes, options } } = require("node:worker_threads");
  parentPort.postMessage(require(library).chardet.detect(bytes, options));`;

async function detectInThread(bytes: Uint8Array, options: DetectOptions): Promise<DetectionResult> {
  const workerData = { library: createRequire(import.meta.url).resolve("jschardet"), bytes, options };
  const [result] = await once(new Worker(THREAD_SCRIPT, { eval: true, workerData }), "message");
  return result;
}

/** Which of these encodings the bytes are in, as iconv-lite names it. Undefined for what is not text. */
export async function encodingOf(bytes: Uint8Array, includeEncodings: string[]): Promise<string | undefined> {
  const detect = bytes.length > MOST_BYTES_ON_MAIN_THREAD ? detectInThread : chardet.detect;
  // All of it is looked at: the only accent may be in the last row.
  const { encoding } = await detect(bytes, { includeEncodings, maxBytes: MAX_IMPORT_BYTES });
  // The byte order is left to iconv-lite, which finds it up to 0.7. The detector swaps it in a list of figures.
  return encoding?.replace(/-[lb]e$/, "");
}
