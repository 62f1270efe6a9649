import { isGatewayFailure, SAVED_COPY_AFTER_MS, TEAM_CACHE } from "#web/browser/worker-protocol.ts";
import { findSaved } from "#web/worker/files.ts";
import { worker } from "#web/worker/scope.ts";
import { OFFICE_SHELL_PATH, SHEET_PATH } from "./addresses.ts";

/** A courier's service worker. It only reads what `keep-screen.ts` has saved, so a new release changes nothing in it. */

const HOME = /^\/admin\/?$/;
const SAVED_SCREENS = /^\/admin\/(deliveries|more)\/?$/;

/** The line has just been found silent on the way to the sheet, which need not wait for it again. */
let isKnownDown = false;

async function openPage(request: Request, path: string): Promise<Response> {
  const shell = await findSaved(TEAM_CACHE, OFFICE_SHELL_PATH);
  if (!shell) return fetch(request);
  if (isKnownDown) {
    isKnownDown = false;
    return shell;
  }
  const fresh = fetch(request).catch(() => undefined);
  const silence = new Promise<undefined>((end) => setTimeout(end, SAVED_COPY_AFTER_MS));
  const response = await Promise.race([fresh, silence]);
  if (response && !isGatewayFailure(response.status)) return response;
  fresh.then((late) => late?.body?.cancel()).catch(() => {});
  isKnownDown = HOME.test(path);
  return isKnownDown ? Response.redirect(SHEET_PATH) : shell;
}

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || request.method !== "GET") return;
  if (/^\/(assets\/|\w+\.svg$)/.test(pathname))
    event.respondWith(findSaved(TEAM_CACHE, pathname).then((saved) => saved ?? fetch(request)));
  else if (request.mode === "navigate" && (HOME.test(pathname) || SAVED_SCREENS.test(pathname)))
    event.respondWith(openPage(request, pathname));
  // Couriers come back by their link. It is not hurried, since a new one must reach the store on any line.
  else if (request.mode === "navigate" && pathname.startsWith("/admin/join/"))
    event.respondWith(fetch(request).catch(() => Response.redirect(SHEET_PATH)));
});
