import type { EntryContext } from "react-router";

/**
 * The router builds a tree of all the routes for each page, so it is given only those that match.
 * The browser gets its list from `url`, and a shopper's leaves out the back office: see `shopper-manifest.js`.
 */
export function manifestFor({ manifest }: EntryContext, ids: string[]): EntryContext["manifest"] {
  if (import.meta.env.DEV) return manifest;
  return {
    ...manifest,
    routes: Object.fromEntries(ids.map((id) => [id, manifest.routes[id]])),
    url: ids.includes("admin") ? manifest.url : manifest.url.replace(/\.js$/, "-store.js"),
  };
}
