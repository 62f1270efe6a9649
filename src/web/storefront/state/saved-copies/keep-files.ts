import { tellWorker, workers } from "#web/browser/to-worker.ts";
import { type Stylesheet, WORKER_PATH, type WorkerMessage } from "#web/browser/worker-protocol.ts";
import { currentRelease, filesOfRoutes } from "#web/document/router/globals.ts";

const addressesOf = (entries: PerformanceEntry[]): string[] => entries.map(({ name }) => name);

function stylesInHead(): Stylesheet | undefined {
  const style = document.head.querySelector<HTMLElement>("style[data-file]");
  return style?.dataset.file ? { path: style.dataset.file, css: style.innerHTML } : undefined;
}

/** Has the worker keep these routes' files and all that the page has loaded, and then the copies. */
export function keepRoutes(ids: string[], copies?: Pick<WorkerMessage, "viewer" | "copies">): void {
  const files = [...addressesOf(performance.getEntriesByType("resource")), ...filesOfRoutes(ids)];
  tellWorker({ ...copies, files, styles: stylesInHead(), release: currentRelease() });
}

/** Registers the worker, and has it keep each file that this page loads. Gives the way to stop. */
export function startWorker(): () => void {
  workers()?.register(WORKER_PATH).catch(console.warn);
  const observer = new PerformanceObserver((list) =>
    tellWorker({ files: addressesOf(list.getEntries()), release: currentRelease() }),
  );
  observer.observe({ type: "resource", buffered: true });
  return () => observer.disconnect();
}
