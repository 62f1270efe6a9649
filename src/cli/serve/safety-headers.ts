import type { IncomingMessage, ServerResponse } from "node:http";
import { isApiPath } from "#server/app/api.ts";

/** What the store's own scripts fetch is neither shown as a document nor read by another site. */
function isOwnCall({ url = "", headers }: IncomingMessage): boolean {
  return (
    url.startsWith("/api/") &&
    headers["sec-fetch-site"] === "same-origin" &&
    headers["sec-fetch-dest"] === "empty"
  );
}

/** A shopper pays for every header, so each goes only where it acts. Pages add theirs: see `guardPage`. */
export function setSafetyHeaders(request: IncomingMessage, response: ServerResponse): void {
  const { url = "" } = request;
  response.setHeader("X-Content-Type-Options", "nosniff");
  if (!isApiPath(url.split("?", 1)[0] ?? "") || isOwnCall(request)) return;
  response.setHeader("Content-Security-Policy", "default-src 'none';frame-ancestors 'none'");
  // Not on pictures, which chat apps show in their previews.
  if (url.startsWith("/api/")) response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
}
