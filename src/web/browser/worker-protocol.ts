/** What the pages and the service worker agree on. Pages read the caches; the worker fills and empties them. */

export const WORKER_PATH = "/sw.js";
/** A page with scripts and no content, which stands in for any other. */
export const SHELL_PATH = "/app-shell";
/** The key of what the header and the footer show. */
export const FRAME_KEY = "/saved-frame";
export const CHECKOUT_KEY = "/checkout";
export const CATALOG_PATH = "/api/catalog/offline";

/** How long a silent connection is waited for when there is a copy. A slow phone then has a second to draw the copy. */
export const SAVED_COPY_AFTER_MS = 2000;

export const PICTURES_CACHE = "pictures";
/** The number is the version of the catalogue's format. */
export const CATALOG_CACHE = "catalog-1";
/** Another worker's, on a courier's phone. */
export const TEAM_CACHE = "team";
export const pagesCache = (release: string): string => `pages-${release}`;

/** What a loader gave. */
export interface Copy<Data = unknown> {
  key: string;
  savedAt: number;
  data: Data;
}

export interface Stylesheet {
  path: string;
  css: string;
}

export interface WorkerMessage {
  /** The release of the copies and files. */
  release?: string;
  /** Whom the copies were made for. Without copies, whom the server has just answered. */
  viewer?: string;
  copies?: Copy[];
  /** Addresses of scripts, styles and pictures. Anything else is ignored. */
  files?: string[];
  /** The stylesheet, if the page came with it in its head. */
  styles?: Stylesheet;
}

const MEANINGFUL_PARAMETERS = [
  "search",
  "category",
  "order",
  "min",
  "max",
  "in_stock",
  "on_sale",
  "page",
  "pages",
  "per_page",
];
const DEFAULTS = ["category=all", "order=default", "page=1"];

/** One key for all the addresses that show the same data. */
export function pageKey({ pathname, search }: { pathname: string; search: string }): string {
  const given = new URLSearchParams(search);
  const pairs = MEANINGFUL_PARAMETERS.map(
    (name) => `${name}=${encodeURIComponent(given.get(name)?.trim() ?? "")}`,
  ).filter((pair) => !pair.endsWith("=") && !DEFAULTS.includes(pair));
  return pathname + (pairs.length > 0 ? `?${pairs.join("&")}` : "");
}

export function isInCatalog(key: string): boolean {
  return /^\/(shop|categories|products\/[^/]+)?(\?|$)/.test(key);
}

/** What a proxy answers when the store behind it is down. */
export function isGatewayFailure(status: number): boolean {
  return status >= 502 && status <= 504;
}
