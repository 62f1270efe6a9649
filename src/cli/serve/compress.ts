import { pipeline, Readable } from "node:stream";
import { ReadableStream } from "node:stream/web";
import { promisify } from "node:util";
import { brotliCompress, constants, createGzip, gzip } from "node:zlib";
import { acceptedEncodings, type Encoding, isCompressible } from "./encodings.ts";

/** Below this, the encoding's own header costs about what it saves. */
const SMALLEST_BYTES = 200;
/** Higher levels take several times as long for a few bytes less. */
const BROTLI_QUALITY = 5;

const COMPRESSORS: Record<Encoding, (body: Uint8Array) => Promise<Buffer<ArrayBuffer>>> = {
  br: (body) =>
    promisify(brotliCompress)(body, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY,
        [constants.BROTLI_PARAM_SIZE_HINT]: body.length,
      },
    }),
  gzip: (body) => promisify(gzip)(body),
};

/** A download may be of any size, so it is compressed as it passes. A failure breaks the stream, and the download. */
function gzipped(body: globalThis.ReadableStream): globalThis.ReadableStream {
  const source = Readable.from(body as ReadableStream, { objectMode: false });
  return ReadableStream.from(pipeline(source, createGzip(), () => {})) as globalThis.ReadableStream;
}

/** Compresses a page or an API reply in the best encoding that the browser takes. */
export async function compress(request: Request, response: Response): Promise<Response> {
  const isText = isCompressible(response.headers.get("Content-Type") ?? "");
  if (!response.body || !isText || response.headers.has("Content-Encoding")) return response;

  const headers = new Headers(response.headers);
  headers.append("Vary", "Accept-Encoding");
  if (headers.has("Content-Disposition")) {
    if (!acceptedEncodings(request).includes("gzip")) return response;
    headers.set("Content-Encoding", "gzip");
    headers.delete("Content-Length");
    return new Response(gzipped(response.body), { status: response.status, headers });
  }
  const [encoding] = acceptedEncodings(request);
  let body = new Uint8Array(await response.arrayBuffer());
  if (encoding && body.length >= SMALLEST_BYTES) {
    body = await COMPRESSORS[encoding](body);
    headers.set("Content-Encoding", encoding);
  }
  headers.set("Content-Length", String(body.length));
  return new Response(body, { status: response.status, headers });
}
