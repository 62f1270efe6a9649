import { PLACEHOLDER_PICTURE } from "#domain/catalog/pictures.ts";
import { MAX_SAVED_PAGES } from "#domain/store/limits.ts";
import { asGuest, isSameViewer, userOfViewer, VIEWER_HEADER } from "#domain/store/viewer.ts";
import { CHECKOUT_KEY, type Copy, FRAME_KEY, pagesCache, SHELL_PATH } from "../browser/worker-protocol.ts";
import { copyForGuest } from "../storefront/state/saved-copies/guest-copy.ts";
import { dropOldest, findSaved, keepCode } from "./files.ts";
import { RELEASE } from "./scope.ts";

/** The saved pages are all one viewer's: the one that the shell beside them was made for. */

export const PAGES_CACHE: string = pagesCache(RELEASE);

/** Raised at each erasure, so that a save that was under way does not bring anything back. */
let era = 0;
let renewal: Promise<void> | undefined;
let handover: Promise<void> = Promise.resolve();

/** Marks a shell that a user left to a guest. Its forms have that session's CSRF token, so it is fetched anew. */
const INHERITED_HEADER = "Inherited";

export async function viewerOf(cacheName: string, key: string): Promise<string | undefined> {
  return (await findSaved(cacheName, key))?.headers.get(VIEWER_HEADER) ?? undefined;
}

export async function forgetPages(): Promise<void> {
  era++;
  renewal = undefined;
  await caches.delete(PAGES_CACHE);
}

async function erasePersonalParts(): Promise<void> {
  const shell = await findSaved(PAGES_CACHE, SHELL_PATH);
  const holder = shell?.headers.get(VIEWER_HEADER);
  if (!shell || !holder || !userOfViewer(holder)) return;
  const cache = await caches.open(PAGES_CACHE);
  for (const request of await cache.keys()) {
    if (new URL(request.url).pathname === SHELL_PATH) continue;
    const copy: Copy | undefined = await (await cache.match(request))?.json();
    const kept = copy && copyForGuest(copy);
    if (!kept) await cache.delete(request);
    else if (kept !== copy) await cache.put(request, new Response(JSON.stringify(kept)));
  }
  // Last, so that work that is cut short is done again.
  const headers = new Headers(shell.headers);
  headers.set(VIEWER_HEADER, asGuest(holder));
  headers.set(INHERITED_HEADER, "true");
  await cache.put(SHELL_PATH, new Response(await shell.blob(), { headers }));
}

/** Erases all that was the user's, and leaves a store that a guest can go on using with no connection. */
export function handPagesToGuest(): Promise<void> {
  era++;
  renewal = undefined;
  handover = handover.then(erasePersonalParts).catch(forgetPages).catch(console.warn);
  return handover;
}

export async function forgetCheckout(): Promise<void> {
  if (await caches.has(PAGES_CACHE)) await (await caches.open(PAGES_CACHE)).delete(CHECKOUT_KEY);
}

/** Erases the pages that were not made for the viewer that the server has just answered. */
export async function noteViewer(seen: string): Promise<void> {
  const holder = await viewerOf(PAGES_CACHE, SHELL_PATH);
  if (holder && !isSameViewer(holder, seen))
    await (isSameViewer(asGuest(holder), seen) ? handPagesToGuest() : forgetPages());
}

async function renewShell(): Promise<void> {
  const started = era;
  const response = await fetch(SHELL_PATH, { cache: "no-store" });
  const viewer = response.headers.get(VIEWER_HEADER);
  const html = await response.clone().text();
  // The store may already be running a later release than this worker's.
  if (!response.ok || !viewer || !html.includes(RELEASE)) return;
  await keepCode([PLACEHOLDER_PICTURE, ...(html.match(/\/assets\/[\w.-]+|\/\w+\.svg/g) ?? [])]);
  if (era !== started) return;
  await noteViewer(viewer);
  await (await caches.open(PAGES_CACHE)).put(SHELL_PATH, response);
}

/** A tab may have been opened before a logout, so it is the server that says who the viewer is. */
export async function keepCopies(viewer: string, copies: Copy[]): Promise<void> {
  const shell = (await findSaved(PAGES_CACHE, SHELL_PATH))?.headers;
  if (shell?.get(VIEWER_HEADER) !== viewer || shell.has(INHERITED_HEADER)) {
    renewal ??= renewShell().finally(() => {
      renewal = undefined;
    });
    await renewal;
  }
  const started = era;
  await handover;
  if ((await viewerOf(PAGES_CACHE, SHELL_PATH)) !== viewer) return;
  const cache = await caches.open(PAGES_CACHE);
  for (const copy of copies) {
    const held: Copy | undefined = await (await cache.match(copy.key))?.json();
    if (era !== started) return;
    if (!held || held.savedAt < copy.savedAt) await cache.put(copy.key, new Response(JSON.stringify(copy)));
  }
  await dropOldest(cache, MAX_SAVED_PAGES, [SHELL_PATH, FRAME_KEY, CHECKOUT_KEY]);
}
