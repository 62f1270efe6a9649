import { createReadStream } from "node:fs";
import { ReadableStream } from "node:stream/web";

export interface Part {
  start: number;
  /** Inclusive. */
  end: number;
}

/** Null for the whole file, which is also the answer to several ranges, a malformed one, or a changed file. */
export function askedPart(headers: Headers, size: number, tag: string): Part | null {
  const [, first = "", last = ""] = /^bytes=(\d*)-(\d*)$/.exec(headers.get("Range") ?? "") ?? [];
  if ((!first && !last) || (headers.get("If-Range") ?? tag) !== tag) return null;
  if (!first) return { start: Math.max(size - Number(last), 0), end: size - 1 };
  if (last && Number(last) < Number(first)) return null;
  return { start: Number(first), end: Math.min(Number(last || size), size - 1) };
}

/** Opens the file on the first read, and reads it only as fast as it is taken. */
export function streamFile(file: string, part: Part | null): globalThis.ReadableStream {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield* createReadStream(file, part ?? {});
  }
  return ReadableStream.from(chunks()) as globalThis.ReadableStream;
}
