import { WORKER_PATH, type WorkerMessage } from "./protocol.ts";

/** What the router keeps on `window`. It is pinned, so this holds. */
interface RouterGlobals {
  __reactRouterContext: { isSpaMode: boolean };
  __reactRouterManifest: {
    version: string;
    routes: Record<string, { module: string; imports?: string[]; css?: string[] }>;
  };
}

export function routerGlobals(): RouterGlobals {
  return window as unknown as RouterGlobals;
}

/** Undefined in development, and without HTTPS. */
export function workers(): ServiceWorkerContainer | undefined {
  return import.meta.env.PROD ? navigator.serviceWorker : undefined;
}

/** Waits for the worker on a first visit. A new one goes first, as it cannot take over while the old one is busy. */
function post(message: WorkerMessage): void {
  void workers()?.ready.then(({ waiting, active }) => (waiting ?? active)?.postMessage(message));
}

export function tellWorker(message: Omit<WorkerMessage, "release">): void {
  post({ ...message, release: routerGlobals().__reactRouterManifest.version });
}

let lastViewer: string | undefined;

/** A session may end by itself, and then only the server's replies tell. Data saver, with no router, calls it too. */
export function reportViewer(viewer: string | null): void {
  if (!viewer || viewer === lastViewer) return;
  lastViewer = viewer;
  post({ viewer });
}

export function loadedFiles(
  entries: PerformanceEntry[] = performance.getEntriesByType("resource"),
): string[] {
  return entries.map(({ name }) => name);
}

/** A route that is split has a file for its loader and one for its action, under keys of their own. */
export function filesOfRoutes(ids: string[]): string[] {
  const { routes } = routerGlobals().__reactRouterManifest;
  return ids
    .flatMap((id) => Object.values(routes[id] ?? {}).flat())
    .filter((value) => String(value).startsWith("/assets/"));
}

/** Registers the worker, and has it keep each file that this page loads. Gives the way to stop. */
export function startWorker(): () => void {
  workers()?.register(WORKER_PATH).catch(console.warn);
  const observer = new PerformanceObserver((list) => tellWorker({ files: loadedFiles(list.getEntries()) }));
  observer.observe({ type: "resource", buffered: true });
  return () => observer.disconnect();
}
