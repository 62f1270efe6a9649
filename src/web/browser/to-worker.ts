import type { WorkerMessage } from "./worker-protocol.ts";

/** Undefined in development, and without HTTPS. */
export function workers(): ServiceWorkerContainer | undefined {
  return import.meta.env.PROD ? navigator.serviceWorker : undefined;
}

/** Waits for the worker on a first visit. A new worker is preferred, as it cannot take over from a busy old one. */
export function tellWorker(message: WorkerMessage): void {
  void workers()?.ready.then(({ waiting, active }) => (waiting ?? active)?.postMessage(message));
}

let lastViewer: string | undefined;

/** A session may end by itself, and then only the server's replies tell. Data saver, with no router, calls this too. */
export function reportViewer(viewer: string | null): void {
  if (!viewer || viewer === lastViewer) return;
  lastViewer = viewer;
  tellWorker({ viewer });
}
