import { asGuest, userOfViewer, VIEWER_HEADER } from "#domain/store/viewer.ts";
import type { ApiClient } from "#web/api/client.ts";
import { signedInUser } from "#web/api/cookies.ts";
import { reportViewer } from "#web/browser/to-worker.ts";
import { CATALOG_CACHE, type Copy, pagesCache, SHELL_PATH } from "#web/browser/worker-protocol.ts";
import { currentRelease } from "#web/document/router/globals.ts";
import { copyForGuest } from "./guest-copy.ts";

/** What is on the screen. `useSavedCopies` keeps it up to date. */
export const shown: { key?: string; viewer?: string; copyRoutes: string[] } = { copyRoutes: [] };

function findSaved(key: string): Promise<Response | undefined> {
  const cacheName = pagesCache(currentRelease());
  return caches.match(key, { cacheName, ignoreVary: true });
}

/**
 * Whom the copies are for: a guest, once their user's session has ended. Nobody when another tab has changed
 * the user, the language or the currency.
 */
async function holderOfCopies(): Promise<{ viewer: string; isInherited: boolean } | undefined> {
  const madeFor = (await findSaved(SHELL_PATH))?.headers.get(VIEWER_HEADER);
  if (!madeFor) return undefined;
  const isInherited = ![0, signedInUser()].includes(userOfViewer(madeFor));
  const viewer = isInherited ? asGuest(madeFor) : madeFor;
  if (isInherited) reportViewer(viewer);
  return viewer === (shown.viewer ?? viewer) ? { viewer, isInherited } : undefined;
}

export async function readCopy<Data>(key: string): Promise<Copy<Data> | undefined> {
  const holder = await holderOfCopies();
  const copy: Copy | undefined = holder && (await (await findSaved(key))?.json());
  // The worker may not have erased the user's part yet.
  return (copy && holder?.isInherited ? copyForGuest(copy) : copy) as Copy<Data> | undefined;
}

/** The viewer's saved catalogue as an API, if there is one that is newer than `since`. */
export async function savedCatalog(since = 0): Promise<{ api: ApiClient; savedAt: number } | undefined> {
  const holder = (await caches.has(CATALOG_CACHE)) && (await holderOfCopies());
  return holder ? (await import("./saved-catalog.ts")).openCatalog(holder.viewer, since) : undefined;
}
