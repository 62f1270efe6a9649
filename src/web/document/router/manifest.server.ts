import type { EntryContext } from "react-router";

export function isOfAdmin(routeIds: string[]): boolean {
  return routeIds.some((id) => id.startsWith("admin"));
}

/**
 * The router builds a tree of all its routes for each page, which adds a quarter to the render, so it is given
 * only those that match. The browser gets its list from `url`: see `shopper-manifest.js`.
 */
export function manifestFor({ manifest }: EntryContext, ids: string[]): EntryContext["manifest"] {
  if (import.meta.env.DEV) return manifest;
  return {
    ...manifest,
    routes: Object.fromEntries(ids.map((id) => [id, manifest.routes[id]])),
    url: isOfAdmin(ids) ? manifest.url : manifest.url.replace(/\.js$/, "-store.js"),
  };
}
