import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

/** For NODE_EXTRA_CA_CERTS. */
export const LOOPBACK_CERTIFICATE: string = join(import.meta.dirname, "loopback.pem");

export interface TestProxy {
  url: string;
  /** Where it passes requests on to. If nothing answers there, it answers 502. */
  target: string;
  /** The X-Forwarded-For that it sends. At first, it appends. */
  forward(received: string[], peer: string): string[];
  /** Replaces headers of the reply. */
  headers: Record<string, string>;
  close(): void;
}

/** A reverse proxy on loopback, until it is closed. */
export async function startProxy(protocol: "http" | "https", target = ""): Promise<TestProxy> {
  const pass: RequestListener = ({ url, headers, socket }, response) => {
    const received = headers["x-forwarded-for"];
    const forwarded = proxy.forward(received ? [String(received)] : [], String(socket.remoteAddress));
    request(
      proxy.target + url,
      { headers: { "X-Forwarded-For": forwarded.join(", ") }, agent: false },
      (reply) =>
        reply.pipe(response.writeHead(reply.statusCode ?? 502, { ...reply.headers, ...proxy.headers })),
    )
      .on("error", () => response.writeHead(502).end())
      .end();
  };
  const pem = readFileSync(LOOPBACK_CERTIFICATE);
  const server =
    protocol === "https" ? createSecureServer({ key: pem, cert: pem }, pass) : createServer(pass);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const proxy: TestProxy = {
    url: `${protocol}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    target,
    forward: (received, peer) => [...received, peer],
    headers: {},
    close: () => void server.close(),
  };
  return proxy;
}
