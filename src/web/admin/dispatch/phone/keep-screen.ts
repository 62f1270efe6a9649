import { workers } from "#web/browser/to-worker.ts";
import { TEAM_CACHE } from "#web/browser/worker-protocol.ts";
import { filesOfPage } from "#web/document/router/page-files.ts";
import { COURIER_WORKER_PATH, COURIER_WORKER_SCOPE, OFFICE_SHELL_PATH } from "./addresses.ts";
import { announce } from "./storage.ts";

/** The sheet, and the screen on which a phone logs out. */
const ROUTES = ["admin/dispatch/sheet-screen", "admin/layout/all-sections"];

let isKept = false;
let hasStarted = false;

export function isScreenKept(): boolean {
  return isKept;
}

/** The last release's shell and files give way only once all of this one's are in. */
async function download(container: ServiceWorkerContainer): Promise<void> {
  await container.register(COURIER_WORKER_PATH, { scope: COURIER_WORKER_SCOPE });
  const shell = await fetch(OFFICE_SHELL_PATH, { cache: "no-store", redirect: "error" });
  if (!shell.ok) throw new Error("The store gave no shell.");
  const files = await filesOfPage(await shell.clone().text(), ROUTES);
  const cache = await caches.open(TEAM_CACHE);
  const held = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  const missing = files.filter((path) => !held.includes(path));
  await Promise.all(missing.map((path) => cache.add(new Request(path, { cache: "force-cache" }))));
  await cache.put(OFFICE_SHELL_PATH, shell);
  const unused = held.filter((path) => path !== OFFICE_SHELL_PATH && !files.includes(path));
  await Promise.all(unused.map((path) => cache.delete(path, { ignoreVary: true })));
  await container.ready;
  isKept = true;
  announce();
}

/** Saves all that the sheet needs in order to open with no connection. Once for each page, unless it fails. */
export function keepScreen(): void {
  const container = workers();
  if (!container || hasStarted) return;
  hasStarted = true;
  download(container).catch(() => {
    hasStarted = false;
  });
}

/** For anyone else of the team on a phone that a courier has used. */
export async function forgetScreen(): Promise<void> {
  const registration = await workers()?.getRegistration(COURIER_WORKER_SCOPE);
  if (!registration?.scope.endsWith(COURIER_WORKER_SCOPE)) return;
  await Promise.all([registration.unregister(), caches.delete(TEAM_CACHE)]);
}
