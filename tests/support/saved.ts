import { expect, type Locator, type Page } from "@playwright/test";

/** What the browser keeps. A test needs `test.use({ serviceWorkers: "allow" })` to have a service worker. */

export const CONNECTION_ERRORS = /Failed to load resource|Network Error|imported module|Error loading route/;

export function savedMark(page: Page): Locator {
  return page.getByText(/^(Copia guardada|Copy saved) /);
}

/** Every entry of every cache, by `<cache> <path>`, with its text unless it is a script or a picture. */
export function readCaches(page: Page): Promise<Record<string, string>> {
  return page.evaluate(async () => {
    const entries: Record<string, string> = {};
    for (const cacheName of await caches.keys()) {
      // Opening a cache that has just been erased would make it again.
      if (!(await caches.has(cacheName))) continue;
      const cache = await caches.open(cacheName);
      for (const request of await cache.keys()) {
        const path = request.url.slice(location.origin.length);
        const isFile = /^\/(assets|media)\//.test(path);
        entries[`${cacheName} ${path}`] = isFile ? "" : ((await (await cache.match(request))?.text()) ?? "");
      }
    }
    return entries;
  });
}

export async function savedPaths(page: Page): Promise<string[]> {
  return Object.keys(await readCaches(page)).map((entry) => entry.slice(entry.indexOf(" ") + 1));
}

/** Waits until these pages would open with no connection. */
export async function expectSaved(page: Page, ...paths: string[]): Promise<void> {
  await expect
    .poll(() => savedPaths(page), { intervals: [50] })
    .toEqual(expect.arrayContaining(["/saved-frame", ...paths]));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** All that the page has in local and session storage, as text. */
export function stored(page: Page): Promise<string> {
  return page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
}
