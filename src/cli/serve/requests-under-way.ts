import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { deferred } from "../system/deferred.ts";
import { serveMessages } from "./messages.ts";

export interface RequestsUnderWay {
  listener: RequestListener;
  /** Refuses every request from now on, and resolves when those that had begun are answered. */
  drain(): Promise<void>;
}

function refuse(response: ServerResponse): void {
  const { es, en } = serveMessages.closing;
  response.writeHead(503, {
    "Content-Type": "text/plain; charset=utf-8",
    "Retry-After": "5",
    Connection: "close",
  });
  response.end(`${es}\n${en}\n`);
}

/** Only the back office uploads files, so any other body is small and has less time than the server allows. */
function hurry(request: IncomingMessage, milliseconds: number): void {
  if (request.method === "GET" || request.url?.startsWith("/api/admin/")) return;
  const timer = setTimeout(() => request.complete || request.destroy(), milliseconds).unref();
  request.once("close", () => clearTimeout(timer));
}

export function trackRequests(answer: RequestListener, smallBodyMs: number): RequestsUnderWay {
  const drained = deferred<void>();
  let count = 0;
  let isDraining = false;
  function finished(): void {
    if (--count === 0 && isDraining) drained.resolve();
  }
  return {
    listener(request, response) {
      if (isDraining) return refuse(response);
      count++;
      response.once("close", finished);
      hurry(request, smallBodyMs);
      answer(request, response);
    },
    async drain() {
      isDraining = true;
      if (count > 0) await drained.promise;
    },
  };
}
