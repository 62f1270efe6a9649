import { createHash } from "node:crypto";
import { acceptedEncodings } from "#server/platform/http/encodings.ts";
import { WholeResponse } from "#server/platform/http/whole-response.ts";
import { type Bytes, compress, type Effort, gzipped } from "./compress.ts";

const TEXT_TYPE = /^text\/|json|xml|javascript/;
/** Below this, the encoding's own header costs about what it saves. */
const SMALLEST_BYTES = 200;
/** More replies under way than one browser has connections means load, and then time is dearer than bytes. */
const UNHURRIED_AT_ONCE = 6;

/** A body that is in memory stays out of a `Response`, which would make a stream of it. */
export type Reply = Response | { status: number; headers: Headers; body: Bytes };

let underWay = 0;

/** Data saver's shopper would rather wait than pay for bytes, but nobody else should wait for them. */
function effortNow(savesData: boolean): Effort {
  if (underWay > UNHURRIED_AT_ONCE) return "hurried";
  return savesData && underWay === 1 ? "thorough" : "usual";
}

/**
 * Tags a reply that may be kept, and says whether the browser has it. The reply is made anew each time and
 * the tag is a hash of its body, so a copy is reused only if it is exactly what this visitor would get now.
 */
function revalidate(request: Request, { status, headers }: Reply, body: Bytes): boolean {
  const isKept =
    request.method === "GET" && status === 200 && !headers.get("Cache-Control")?.includes("no-store");
  if (!isKept || headers.has("ETag")) return false;
  const tag = `"${createHash("sha256").update(body).digest("base64url").slice(0, 20)}"`;
  // Weak, because every encoding shares it.
  headers.set("ETag", `W/${tag}`);
  return request.headers.get("If-None-Match")?.includes(tag) ?? false;
}

/** Takes about half the time of `arrayBuffer()`. */
async function readAll(stream: ReadableStream<Uint8Array> | string): Promise<Bytes> {
  if (typeof stream === "string") return Buffer.from(stream);
  const [reader, chunks] = [stream.getReader(), [] as Uint8Array[]];
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  return Buffer.concat(chunks);
}

async function tagAndCompress(request: Request, response: Reply, savesData: boolean): Promise<Reply> {
  const { status, headers } = response;
  // Asking a whole reply for its `body` would make the stream.
  const content = response instanceof WholeResponse ? response.content : response.body;
  if (!content || !TEXT_TYPE.test(headers.get("Content-Type") ?? "")) return response;
  const isEncoded = headers.has("Content-Encoding");
  const encodings = isEncoded ? [] : acceptedEncodings(request);
  if (!isEncoded) headers.append("Vary", "Accept-Encoding");

  if (headers.has("Content-Disposition") && response instanceof Response && response.body) {
    if (!encodings.includes("gzip")) return response;
    headers.set("Content-Encoding", "gzip");
    headers.delete("Content-Length");
    return new Response(gzipped(response.body), { status, headers });
  }
  let body = content instanceof Uint8Array ? content : await readAll(content);
  if (revalidate(request, response, body)) {
    headers.delete("Content-Type");
    headers.delete("Content-Length");
    return new Response(null, { status: 304, headers });
  }
  const [encoding] = encodings;
  if (encoding && body.length >= SMALLEST_BYTES) {
    body = await compress(body, encoding, effortNow(savesData));
    headers.set("Content-Encoding", encoding);
  }
  headers.set("Content-Length", String(body.length));
  return { status, headers, body };
}

/** Tags a page or an API reply, and compresses it in the best encoding that the browser takes. */
export function finishReply(request: Request, answering: Promise<Reply>, savesData = false): Promise<Reply> {
  underWay++;
  return answering.then((response) => tagAndCompress(request, response, savesData)).finally(() => underWay--);
}
