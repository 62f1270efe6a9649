/** The little that is used of a service worker's globals. TypeScript's own list cannot be loaded beside the DOM's. */

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & { data: unknown };
  fetch: ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void };
}

interface WorkerScope {
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
}

export const worker: WorkerScope = self as unknown as WorkerScope;

declare const BUILT_RELEASE: string;
/** The version of the router's manifest, which changes with any script. The build writes it in. */
export const RELEASE: string = BUILT_RELEASE;
