import type { IncomingMessage } from "node:http";
import { createApi } from "#server/app/api.ts";
import type { Config } from "#server/platform/config.ts";
import { clientAddress } from "#server/platform/http/client-address.ts";
import type { Log } from "#server/platform/log.ts";
import type { Services } from "#server/platform/services/services.ts";
import { finishReply, type Reply } from "./finish-reply.ts";

/** The API behind the listener: in this process, or on another machine. `incoming` is the visitor's own request. */
export interface Backend {
  config: Config;
  log: Log;
  /** For a page's loaders and actions. */
  call(request: Request, incoming: IncomingMessage): Promise<Response>;
  /** For the browser: tagged and compressed. */
  answer(request: Request, incoming: IncomingMessage): Promise<Reply>;
}

export function localApi(services: Services): Backend {
  const { config, log } = services;
  const api = createApi(services);
  const call: Backend["call"] = async (request, incoming) =>
    api.fetch(request, { address: clientAddress(incoming, config) });
  return {
    config,
    log,
    call,
    answer: (request, incoming) => finishReply(request, call(request, incoming)),
  };
}
