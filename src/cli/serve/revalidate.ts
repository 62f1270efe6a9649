import { createHash } from "node:crypto";
import { isCompressible } from "./encodings.ts";

/**
 * Tags a page or an API reply, and answers 304 to a browser that has it. The reply is made anew each time and
 * the tag is a hash of it, so a copy is reused only if it is exactly what this visitor would get now.
 */
export async function revalidate(request: Request, response: Response): Promise<Response> {
  const headers = new Headers(response.headers);
  const isKept =
    request.method === "GET" &&
    response.status === 200 &&
    isCompressible(headers.get("Content-Type") ?? "") &&
    !headers.get("Cache-Control")?.includes("no-store") &&
    !headers.has("Content-Disposition") &&
    !headers.has("ETag");
  if (!isKept) return response;

  const body = new Uint8Array(await response.arrayBuffer());
  const tag = `"${createHash("sha256").update(body).digest("base64url").slice(0, 20)}"`;
  // Weak, because every encoding shares it.
  headers.set("ETag", `W/${tag}`);
  if (!request.headers.get("If-None-Match")?.includes(tag)) return new Response(body, { headers });
  headers.delete("Content-Type");
  headers.delete("Content-Length");
  headers.append("Vary", "Accept-Encoding");
  return new Response(null, { status: 304, headers });
}
