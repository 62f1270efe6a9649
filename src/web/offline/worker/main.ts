import { CATALOG_CACHE, PICTURES_CACHE, type WorkerMessage } from "../protocol.ts";
import { carryChange, changesViewer } from "./changes.ts";
import { keepCopies, noteViewer } from "./copies.ts";
import { isFile, keepCode, keepPictures, serveFile } from "./files.ts";
import { isStorefrontPage, openPage } from "./navigation.ts";
import { RELEASE, worker } from "./scope.ts";

async function takeOver(): Promise<void> {
  const lasting = [PICTURES_CACHE, CATALOG_CACHE];
  for (const name of await caches.keys()) if (!lasting.includes(name)) await caches.delete(name);
  await worker.clients.claim();
}

async function receive({ release, viewer, copies, files = [] }: WorkerMessage): Promise<void> {
  if (viewer && !copies) return noteViewer(viewer);
  const paths = files.map((file) => new URL(file, location.origin).pathname);
  if (release !== RELEASE) {
    // Either the page or this worker is out of date.
    if (copies) await worker.registration.update();
    return;
  }
  // The code comes first, so that no copy is ever without the scripts that draw it.
  await Promise.all([keepCode(paths), keepPictures(paths)]);
  if (viewer && copies) await keepCopies(viewer, copies);
}

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
// With no line or no room, nothing is saved this time.
worker.addEventListener("message", (event) =>
  event.waitUntil(receive(event.data as WorkerMessage).catch(() => {})),
);

// Whatever is not named here goes to the network as if there were no worker.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  const call = `${request.method} ${pathname}`;
  if (changesViewer(call)) event.respondWith(carryChange(request, call));
  else if (request.method !== "GET") return;
  else if (isFile(pathname)) event.respondWith(serveFile(request, pathname));
  else if (request.mode === "navigate" && isStorefrontPage(pathname)) event.respondWith(openPage(request));
});
