import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface MockCall {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** It returns a body to send as JSON, or returns nothing and answers by itself, if at all. */
export type MockAnswer = (call: MockCall, response: ServerResponse) => object | undefined;

/** A server on loopback that keeps its calls, until the test ends. */
export async function startMockGateway(
  answer: MockAnswer,
  tls?: { key: string; cert: string },
): Promise<{ url: string; calls: MockCall[] }> {
  const calls: MockCall[] = [];
  const server = tls ? createSecureServer(tls) : createServer();
  server.on("request", async (request, response) => {
    // A caller that has timed out may leave its body unfinished.
    const sent = await text(request).catch(() => "");
    const call = { path: request.url ?? "", headers: request.headers, body: sent };
    calls.push(call);
    const body = answer(call, response);
    if (body) response.end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `${tls ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}`, calls };
}
