import { pipeline, Readable } from "node:stream";
import { ReadableStream } from "node:stream/web";
import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, constants, createGzip, gzip, gzipSync } from "node:zlib";
import type { Encoding } from "#server/platform/http/encodings.ts";

const BROTLI_QUALITY = {
  /** A page grows by a sixth and takes a third of the time. */
  hurried: 2,
  /** Higher levels take several times as long for a few bytes less. */
  usual: 5,
  /** A page of data saver shrinks by 8%, and takes about 13 ms instead of 1. */
  thorough: 10,
};
/** Up to this size, handing the work to another thread costs more than doing it. */
const SMALL_BYTES = 16 * 1024;

export type Effort = keyof typeof BROTLI_QUALITY;
export type Bytes = Uint8Array<ArrayBuffer>;

function brotliParams(bytes: number, quality: number): Record<number, number> {
  return {
    [constants.BROTLI_PARAM_QUALITY]: quality,
    [constants.BROTLI_PARAM_SIZE_HINT]: bytes,
    // A window larger than the body gains nothing, and takes time to set up.
    [constants.BROTLI_PARAM_LGWIN]: Math.min(22, Math.max(10, Math.ceil(Math.log2(bytes + 16)))),
  };
}

export async function compress(body: Bytes, encoding: Encoding, effort: Effort): Promise<Bytes> {
  const isSmall = body.length <= SMALL_BYTES && effort !== "thorough";
  // A small reply leaves no large buffer for the collector, and a page takes one turn of the other thread.
  const chunkSize = isSmall ? 2048 : 24 * 1024;
  if (encoding === "gzip") return (isSmall ? gzipSync : promisify(gzip))(body, { chunkSize });
  const params = brotliParams(body.length, BROTLI_QUALITY[effort]);
  return (isSmall ? brotliCompressSync : promisify(brotliCompress))(body, { params, chunkSize });
}

/** A download may be of any size, so it is compressed as it passes. A failure breaks the stream, and the download. */
export function gzipped(body: globalThis.ReadableStream): globalThis.ReadableStream {
  const source = Readable.from(body as ReadableStream, { objectMode: false });
  return ReadableStream.from(pipeline(source, createGzip(), () => {})) as globalThis.ReadableStream;
}
