import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import { deferred } from "../system/deferred.ts";
import { claimPort, PATIENCE, type Patience } from "./port.ts";

/** A port that answers each request with its own body. */
async function openEcho(patience: Partial<Patience> = {}) {
  const port = await claimPort(readConfig({ PORT: "0" }), { ...PATIENCE, ...patience });
  const arrival = deferred<void>();
  port.serve(async (request, response) => {
    arrival.resolve();
    response.end(await text(request).catch(() => ""));
  });
  async function begin(bytes: string): Promise<Socket> {
    const socket = connect(port.number, "127.0.0.1");
    await once(socket, "connect");
    socket.write(bytes);
    return socket;
  }
  return { port, begin, arrived: arrival.promise };
}

const halfSent = (path: string) =>
  `POST ${path} HTTP/1.1\r\nHost: store\r\nConnection: close\r\nContent-Length: 5\r\n\r\nar`;

test("at shutdown a request under way is answered, and new ones are refused", async () => {
  const { port, begin, arrived } = await openEcho({ shutdownMs: 3_600_000 });
  const late = await begin("GET / HTTP/1.1\r\n");
  const underWay = await begin(halfSent("/api/orders"));
  await arrived;
  const closed = port.close();

  await expect(begin("")).rejects.toMatchObject({ code: "ECONNREFUSED" });
  late.write("Host: store\r\n\r\n");
  expect(await text(late)).toMatch(/^HTTP\/1.1 503 .*Retry-After/s);
  underWay.write("roz");
  expect(await text(underWay)).toMatch(/^HTTP\/1.1 200 .*arroz$/s);
  await closed;
});

test("a request that never ends does not hold up a shutdown for ever", async () => {
  const { port, begin, arrived } = await openEcho({ shutdownMs: 20 });
  const stuck = await begin(halfSent("/api/orders"));
  await arrived;
  await port.close();
  expect(await text(stuck)).toBe("");
});

test("headers that stall are cut off", async () => {
  const { port, begin } = await openEcho({ headersMs: 50 });
  expect(await text(await begin("GET / HTTP/1.1\r\n"))).toMatch(/^HTTP\/1.1 408 /);
  await port.close();
});

test("a body that stalls is cut off, while an upload to the back office has longer", async () => {
  const { port, begin, arrived } = await openEcho({ smallBodyMs: 20 });
  const upload = await begin(halfSent("/api/admin/pictures"));
  await arrived;
  expect(await text(await begin(halfSent("/api/orders")))).toBe("");
  upload.write("roz");
  expect(await text(upload)).toMatch(/arroz$/);
  await port.close();
});
