import { termsOfViewer, VIEWER_HEADER } from "#domain/store/viewer.ts";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import {
  CATALOG_CACHE,
  CATALOG_PATH,
  FRAME_KEY,
  isGatewayFailure,
  isInCatalog,
  pageKey,
  SAVED_COPY_AFTER_MS,
  SHELL_PATH,
} from "../browser/worker-protocol.ts";
import { noteViewer, PAGES_CACHE, viewerOf } from "./copies.ts";
import { findSaved } from "./files.ts";

export function isStorefrontPage(path: string): boolean {
  return !/^\/(admin|api|sanctum|media|notices|simulators|unsubscribe|healthz)(\/|$)|\.\w+$/i.test(path);
}

async function findShell(): Promise<Response | undefined> {
  return (await findSaved(PAGES_CACHE, FRAME_KEY)) && findSaved(PAGES_CACHE, SHELL_PATH);
}

async function hasCopy(key: string): Promise<boolean> {
  if (key === "/cart" || (await findSaved(PAGES_CACHE, key))) return true;
  if (!isInCatalog(key) && key !== "/offline") return false;
  const catalog = await viewerOf(CATALOG_CACHE, CATALOG_PATH);
  return (
    catalog !== undefined &&
    termsOfViewer(catalog) === termsOfViewer((await viewerOf(PAGES_CACHE, SHELL_PATH)) ?? "")
  );
}

async function fromStore(request: Request): Promise<Response> {
  // Back would take the page from the browser's cache, old and with nothing to say so.
  const isUnchecked = ["force-cache", "only-if-cached"].includes(request.cache);
  const response = await fetch(request, isUnchecked ? { cache: "no-cache" } : undefined);
  const viewer = response.headers.get(VIEWER_HEADER);
  if (viewer) await noteViewer(viewer).catch(console.warn);
  return response;
}

/** A page that says to wait in line comes from the store itself, and tries again. */
function isDown({ status, headers }: Response): boolean {
  return isGatewayFailure(status) && !headers.has(LINE_HEADER);
}

/** The store's page. The shell instead when the store cannot be reached, or is silent and there is a copy. */
export async function openPage(request: Request): Promise<Response> {
  const fresh = fromStore(request);
  const answered = fresh.then(
    async (response) => (isDown(response) && (await findShell())) || response,
    async () => (await findShell()) ?? Response.error(),
  );
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, SAVED_COPY_AFTER_MS));
  const inTime = await Promise.race([answered, silence]);
  if (inTime) return inTime;

  const shell = (await hasCopy(pageKey(new URL(request.url)))) && (await findShell());
  if (!shell) return answered;
  fresh.then(({ body }) => body?.cancel()).catch(() => {});
  return shell;
}
