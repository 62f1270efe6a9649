import { CATALOG_CACHE, PICTURES_CACHE, TEAM_CACHE, type WorkerMessage } from "../browser/worker-protocol.ts";
import { carryChange, outdatesCopies } from "./changes.ts";
import { handPagesToGuest, keepCopies, noteViewer, PAGES_CACHE } from "./copies.ts";
import { CODE_CACHE, isFile, keepCode, keepPictures, keepStyles, serveFile } from "./files.ts";
import { isStorefrontPage, openPage } from "./navigation.ts";
import { RELEASE, worker } from "./scope.ts";

/** A release that changes only styles has the same caches as the one before it. */
async function install(): Promise<void> {
  await Promise.all([caches.delete(PAGES_CACHE), caches.delete(CODE_CACHE)]);
  await worker.skipWaiting();
}

/** Pages may be saving into this release's caches already. */
async function takeOver(): Promise<void> {
  const current = [PAGES_CACHE, CODE_CACHE, PICTURES_CACHE, CATALOG_CACHE, TEAM_CACHE];
  for (const name of await caches.keys()) if (!current.includes(name)) await caches.delete(name);
  await worker.clients.claim();
}

async function receive({ release, viewer, copies, files = [], styles }: WorkerMessage): Promise<void> {
  if (viewer && !copies) return noteViewer(viewer);
  const paths = files.map((file) => new URL(file, location.origin).pathname);
  // Either the page or this worker is out of date. The browser looks for a new worker at each visit.
  if (release !== RELEASE) return;
  if (styles) await keepStyles(styles);
  // The code comes first, so that no copy is ever without the scripts that draw it.
  await Promise.all([keepCode(paths), keepPictures(paths)]);
  if (viewer && copies) await keepCopies(viewer, copies);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// With no connection or no room, nothing is saved this time.
worker.addEventListener("message", (event) =>
  event.waitUntil(receive(event.data as WorkerMessage).catch(() => {})),
);

// Whatever is not named here goes to the network as if there were no worker.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  const call = `${request.method} ${pathname}`;
  if (/^POST \/(api\/)?logout$/.test(call)) event.waitUntil(handPagesToGuest());
  else if (outdatesCopies(call)) event.respondWith(carryChange(request, call));
  else if (request.method !== "GET") return;
  else if (isFile(pathname)) event.respondWith(serveFile(request, pathname));
  else if (request.mode === "navigate" && isStorefrontPage(pathname)) event.respondWith(openPage(request));
});
