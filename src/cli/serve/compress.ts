import { pipeline, Readable } from "node:stream";
import { ReadableStream } from "node:stream/web";
import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, constants, createGzip, gzip, gzipSync } from "node:zlib";
import { WholeResponse } from "#server/platform/http/whole-response.ts";
import { acceptedEncodings, type Encoding, isCompressible } from "./encodings.ts";

/** Below this, the encoding's own header costs about what it saves. */
const SMALLEST_BYTES = 200;
/** Higher levels take several times as long for a few bytes less. */
const BROTLI_QUALITY = 5;
/** Only under load. A page grows by a seventh and takes a third of the time; a small reply, by 4% and half. */
const HURRIED_QUALITY = 3;
const UNHURRIED_LARGE_AT_ONCE = 2;
const UNHURRIED_SMALL = { replies: 30, withinMs: 100 };

/** Up to this size, handing the work to another thread costs more than doing it. */
const SMALL_BYTES = 16 * 1024;

type Bytes = Uint8Array<ArrayBuffer>;

function brotliParams(bytes: number, quality: number): Record<number, number> {
  return {
    [constants.BROTLI_PARAM_QUALITY]: quality,
    [constants.BROTLI_PARAM_SIZE_HINT]: bytes,
    // A window larger than the body gains nothing, and takes time to set up.
    [constants.BROTLI_PARAM_LGWIN]: Math.min(22, Math.max(10, Math.ceil(Math.log2(bytes + 16)))),
  };
}

let burst = { replies: 0, endsAt: 0 };
let wasBusy = false;

/** Counts a small reply, and says whether they are coming faster than any one shopper asks. */
function isSmallHurried(): boolean {
  const now = performance.now();
  if (now > burst.endsAt) {
    wasBusy = burst.replies > UNHURRIED_SMALL.replies && now < burst.endsAt + UNHURRIED_SMALL.withinMs;
    burst = { replies: 0, endsAt: now + UNHURRIED_SMALL.withinMs };
  }
  burst.replies++;
  return wasBusy;
}

function encodeSmall(body: Bytes, encoding: Encoding): Bytes {
  // By default each reply gets a buffer of 16 kB, and a small one then waits for the collector.
  const chunkSize = 2048;
  if (encoding === "gzip") return gzipSync(body, { chunkSize });
  const quality = isSmallHurried() ? HURRIED_QUALITY : BROTLI_QUALITY;
  return brotliCompressSync(body, { params: brotliParams(body.length, quality), chunkSize });
}

let underWay = 0;

async function encodeLarge(body: Bytes, encoding: Encoding): Promise<Bytes> {
  // Holds a whole page, so that it takes one turn of the other thread.
  const chunkSize = 24 * 1024;
  const quality = ++underWay > UNHURRIED_LARGE_AT_ONCE ? HURRIED_QUALITY : BROTLI_QUALITY;
  try {
    if (encoding === "gzip") return await promisify(gzip)(body, { chunkSize });
    return await promisify(brotliCompress)(body, { params: brotliParams(body.length, quality), chunkSize });
  } finally {
    underWay--;
  }
}

/** A download may be of any size, so it is compressed as it passes. A failure breaks the stream, and the download. */
function gzipped(body: globalThis.ReadableStream): globalThis.ReadableStream {
  const source = Readable.from(body as ReadableStream, { objectMode: false });
  return ReadableStream.from(pipeline(source, createGzip(), () => {})) as globalThis.ReadableStream;
}

/** Compresses a page or an API reply in the best encoding that the browser takes. */
export async function compress(request: Request, response: Response): Promise<Response> {
  const isText = isCompressible(response.headers.get("Content-Type") ?? "");
  const hasBody = response instanceof WholeResponse || response.body;
  if (!hasBody || !isText || response.headers.has("Content-Encoding")) return response;

  if (response.headers.has("Content-Disposition")) {
    if (!response.body || !acceptedEncodings(request).includes("gzip")) return response;
    const headers = new Headers(response.headers);
    headers.append("Vary", "Accept-Encoding");
    headers.set("Content-Encoding", "gzip");
    headers.delete("Content-Length");
    return new Response(gzipped(response.body), { status: response.status, headers });
  }
  const whole = await WholeResponse.from(response);
  const [encoding] = acceptedEncodings(request);
  if (encoding && whole.toBytes().length >= SMALLEST_BYTES) {
    const encode = whole.toBytes().length <= SMALL_BYTES ? encodeSmall : encodeLarge;
    whole.content = await encode(whole.toBytes(), encoding);
    whole.headers.set("Content-Encoding", encoding);
  }
  whole.headers.append("Vary", "Accept-Encoding");
  whole.headers.set("Content-Length", String(whole.toBytes().length));
  return whole;
}
