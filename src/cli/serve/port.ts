import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Config } from "#server/platform/config.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { deferred } from "../system/deferred.ts";
import { errorCode } from "../system/system-errors.ts";
import { trackRequests } from "./requests-under-way.ts";

export type Patience = Record<"headersMs" | "smallBodyMs" | "uploadMs" | "shutdownMs", number>;

export const PATIENCE: Patience = {
  headersMs: 60_000,
  smallBodyMs: 120_000,
  /** The largest picture takes five minutes at 400 kbit/s. */
  uploadMs: 900_000,
  /** An order under way may be waiting for a gateway. */
  shutdownMs: 20_000,
};

/** Longer than the minute for which proxies reuse a connection. A new one is slow on a mobile network. */
const KEEP_ALIVE_MS = 65_000;

/** Connections that the system holds until they are taken. Past Node's 511, a rush's would be dropped. */
const BACKLOG = 4096;

export type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

export interface Port {
  number: number;
  /** Requests that came before this call have waited for it. */
  serve(listener: RequestListener, upgrade?: UpgradeListener): void;
  close(): Promise<void>;
}

function explain(error: unknown, { host, port }: Config): string {
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return `Port ${port} is already in use on ${host}. Stop what is using it, or set PORT to another number.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Set PORT to 1024 or more.`;
    default:
      return `Cannot listen on "${host}" (${errorCode(error)}). Set HOST to an address of this machine.`;
  }
}

export async function claimPort(config: Config, patience: Patience = PATIENCE): Promise<Port> {
  const listener = deferred<RequestListener>();
  const requests = trackRequests(
    async (request, response) => (await listener.promise)(request, response),
    patience.smallBodyMs,
  );
  const timeouts = {
    keepAliveTimeout: KEEP_ALIVE_MS,
    headersTimeout: patience.headersMs,
    requestTimeout: patience.uploadMs,
    connectionsCheckingInterval: patience.headersMs / 2,
  };
  const server = createServer(timeouts, requests.listener);
  try {
    await once(server.listen(config.port, config.host, BACKLOG), "listening");
  } catch (error) {
    throw new OperatorError(explain(error, config));
  }
  return {
    number: (server.address() as AddressInfo).port,
    serve(answer, upgrade) {
      listener.resolve(answer);
      if (upgrade) server.on("upgrade", upgrade);
    },
    async close() {
      server.close();
      await Promise.race([requests.drain(), sleep(patience.shutdownMs, null, { ref: false })]);
      server.closeAllConnections();
    },
  };
}
