import { createHash } from "node:crypto";
import { WholeResponse } from "#server/platform/http/whole-response.ts";
import { isCompressible } from "./encodings.ts";

/**
 * Tags a page or an API reply, and answers 304 to a browser that has it. The reply is made anew each time and
 * the tag is a hash of it, so a copy is reused only if it is exactly what this visitor would get now.
 */
export async function revalidate(request: Request, response: Response): Promise<Response> {
  const isKept =
    request.method === "GET" &&
    response.status === 200 &&
    isCompressible(response.headers.get("Content-Type") ?? "") &&
    !response.headers.get("Cache-Control")?.includes("no-store") &&
    !response.headers.has("Content-Disposition") &&
    !response.headers.has("ETag");
  if (!isKept) return response;

  const whole = await WholeResponse.from(response);
  const { headers } = whole;
  const tag = `"${createHash("sha256").update(whole.toBytes()).digest("base64url").slice(0, 20)}"`;
  // Weak, because every encoding shares it.
  headers.set("ETag", `W/${tag}`);
  if (!request.headers.get("If-None-Match")?.includes(tag)) return whole;
  headers.delete("Content-Type");
  headers.delete("Content-Length");
  headers.append("Vary", "Accept-Encoding");
  return new Response(null, { status: 304, headers });
}
