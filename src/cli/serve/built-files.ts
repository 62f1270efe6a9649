import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { acceptedEncodings, type Encoding } from "#server/platform/http/encodings.ts";

const SUFFIXES: Record<Encoding, string> = { br: ".br", gzip: ".gz" };

/** Answers with the built file at a path, or null when there is none. */
export type BuiltFiles = (request: Request, path: string) => Response | null;

/** Held in memory: no request's path reaches the disk, and a rebuild cannot break a running store. */
export async function loadBuiltFiles(folder: string): Promise<BuiltFiles> {
  const files = new Map<string, { content: Uint8Array<ArrayBuffer>; etag: string }>();
  for (const entry of await readdir(folder, { withFileTypes: true, recursive: true })) {
    const source = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, source).replaceAll(sep, "/")}`;
    if (entry.isDirectory() || path.startsWith("/.vite/")) continue;
    const content = await readFile(source);
    files.set(path, { content, etag: `"${createHash("sha1").update(content).digest("base64url")}"` });
  }

  return (request, path) => {
    const plain = files.get(path);
    if (!plain) return null;
    const encoding = acceptedEncodings(request).find((name) => files.has(path + SUFFIXES[name]));
    const { content, etag } = (encoding && files.get(path + SUFFIXES[encoding])) ?? plain;
    const headers = new Headers({
      // The name of a file under /assets holds a hash of its content.
      "Cache-Control": `public, ${path.startsWith("/assets/") ? "max-age=31536000, immutable" : "max-age=3600"}`,
      ETag: etag,
      Vary: "Accept-Encoding",
    });
    if (request.headers.get("If-None-Match")?.includes(etag))
      return new Response(null, { status: 304, headers });
    headers.set("Content-Type", getMimeType(path) ?? "application/octet-stream");
    headers.set("Content-Length", String(content.length));
    if (encoding) headers.set("Content-Encoding", encoding);
    return new Response(content, { headers });
  };
}
