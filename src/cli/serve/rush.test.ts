import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer, IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { LINE_HEADER } from "#domain/store/waiting-line.ts";
import { readConfig } from "#server/platform/config.ts";
import { createLog } from "#server/platform/log.ts";
import { checkOut, putInCart } from "#server/testing/fixtures.ts";
import { HttpClient, type Reply } from "#server/testing/http-client.ts";
import { jabita, newFolder, openStore } from "../testing/processes.ts";
import { remoteApi } from "./remote-api.ts";
import { withLines } from "./rush.ts";
import type { LineSize } from "./waiting-line.ts";

const FOR_EVER = 600_000;

/** A store that answers only when told to, with room for one at work and one waiting in each line. */
async function openNarrow(size: Partial<LineSize> = {}) {
  const begun = new Map<string, ServerResponse>();
  const line = { atOnce: 1, waiting: 1, longestWaitMs: FOR_EVER, turnMs: FOR_EVER, ...size };
  const listener = withLines(({ url = "" }, response) => begun.set(url, response), {
    browsing: line,
    buying: line,
  });
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    server,
    /** Resolves once the request is at work, in line or turned away. */
    async send(path: string, init?: RequestInit) {
      const reply = fetch(url + path, init);
      reply.catch(() => {});
      await once(server, "request");
      await pause(0).then(() => new Promise(setImmediate));
      return { reply };
    },
    answer: (path: string) => begun.get(path)?.end("ok"),
    expectBegun: (...paths: string[]) => vi.waitFor(() => expect([...begun.keys()]).toEqual(paths), 30_000),
  };
}

test("past capacity a buyer is told to wait, keeps their place, and holds up neither browsing nor the merchant", async () => {
  const { send, answer, expectBegun } = await openNarrow();
  await send("/api/cart-items?first");
  await send("/api/cart-items?second");
  const told = await (await send("/api/cart-items?third", { headers: { "Accept-Language": "en" } })).reply;
  expect([told.status, told.headers.get("Cache-Control")]).toEqual([503, "no-store"]);
  expect(told.headers.get("Retry-After")).toMatch(/^[2-6]$/);
  expect((await told.json()).message).toMatch(/^You are in line/);
  for (const path of ["/shop", "/api/admin/orders", "/healthz"]) await send(path);
  answer("/api/cart-items?first");
  const begun = ["/api/cart-items?first", "/shop", "/api/admin/orders", "/healthz", "/api/cart-items?second"];
  await expectBegun(...begun);

  await pause(2);
  const later = await send("/api/cart-items?later");
  const forged = await send("/api/cart-items?forged", { headers: { [LINE_HEADER]: "0.AAAAAAAAAAAA" } });
  expect((await forged.reply).status).toBe(503);
  await send("/api/cart-items?third", { headers: { [LINE_HEADER]: String(told.headers.get(LINE_HEADER)) } });
  expect((await later.reply).status).toBe(503);
  answer("/api/cart-items?second");
  await expectBegun(...begun, "/api/cart-items?third");
});

test("those who are checking out go first, and whoever has left is passed over", async () => {
  const { send, answer, expectBegun, server } = await openNarrow({ waiting: 3 });
  await send("/cart?first");
  await send("/cart?second");
  const leaving = new AbortController();
  const gone = once(server, "request").then(([, response]) => once(response, "close"));
  await send("/api/orders?gone", { signal: leaving.signal });
  leaving.abort();
  await gone;
  await send("/api/orders");
  answer("/cart?first");
  await expectBegun("/cart?first", "/api/orders");
});

test("nobody waits without end: not behind stuck work, nor behind a body that never comes", async () => {
  const patient = await openNarrow({ longestWaitMs: 1 });
  await patient.send("/shop");
  const page = await (await patient.send("/")).reply;
  expect([page.status, page.headers.get("Refresh")]).toEqual([503, page.headers.get("Retry-After")]);
  expect(await page.text()).toContain("Estás en la cola");

  const stuck = await openNarrow({ turnMs: 1 });
  for (const path of ["/cart?stuck", "/cart?next"]) await stuck.send(path);
  await stuck.expectBegun("/cart?stuck", "/cart?next");

  const slow = await openNarrow();
  const headers = { "Content-Length": 100 };
  request(`${slow.url}/api/orders`, { method: "POST", headers })
    .on("error", () => {})
    .write("{");
  await slow.expectBegun("/api/orders");
  await slow.send("/cart");
  await slow.expectBegun("/api/orders", "/cart");
});

test("a page's call to an API on another machine waits in its line, with its ticket and its body", async () => {
  const asked: unknown[] = [];
  const api = createServer(async (incoming, response) => {
    const isFirst = asked.push([incoming.headers[LINE_HEADER.toLowerCase()], await text(incoming)]) === 1;
    response
      .writeHead(isFirst ? 503 : 200, isFirst ? { [LINE_HEADER]: "7.a", "Retry-After": 0 } : {})
      .end("{}");
  }).listen(0, "127.0.0.1");
  await once(api, "listening");
  onTestFinished(() => void api.close().closeAllConnections());
  const url = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  const { call } = remoteApi(url, readConfig({}), createLog("silent"));
  const order = new Request(`${url}/api/orders`, { method: "POST", body: "pollo" });
  expect((await call(order, new IncomingMessage(new Socket()))).status).toBe(200);
  expect(asked).toEqual([
    [undefined, "pollo"],
    ["7.a", "pollo"],
  ]);
});

test("of 400 who come at once for 30 units, 30 get one and the rest are told why", {
  tags: "drill",
}, async () => {
  const folder = await newFolder();
  await jabita(folder, ["init", "--demo"]);
  await writeFile(join(folder, "pollo.csv"), "sku,name,price,stock,slug\nP,Pollo,12.34,30,pollo-de-hoy");
  await jabita(folder, ["import", "pollo.csv"]);
  const { url } = await openStore(folder, { TRUST_PROXY: "1" });
  const readChicken = async () =>
    (await new HttpClient(url).get("/api/products-for-store/pollo-de-hoy")).body.data;
  const chicken = await readChicken();

  async function inTurn(call: () => Promise<Reply>): Promise<Reply> {
    const reply = await call();
    return reply.headers.has(LINE_HEADER) ? pause(500).then(() => inTurn(call)) : reply;
  }
  async function buy(): Promise<number> {
    const shopper = new HttpClient(url);
    expect((await inTurn(() => shopper.get("/products/pollo-de-hoy"))).status).toBe(200);
    const added = await inTurn(() => putInCart(shopper, chicken));
    const { status, body } = added.status === 200 ? await inTurn(() => checkOut(shopper)) : added;
    if (status !== 200)
      expect([status < 500, body.message]).toEqual([true, expect.stringContaining("Pollo")]);
    return status;
  }
  const statuses = await Promise.all(Array.from({ length: 400 }, buy));
  expect([statuses.filter((status) => status === 200).length, (await readChicken()).stock]).toEqual([30, 0]);
});
