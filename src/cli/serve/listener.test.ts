import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MAX_BODY_BYTES } from "#domain/store/limits.ts";
import { accountLimits } from "#server/people/accounts/limits.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { newFolder, openStore } from "../testing/processes.ts";
import { finishReply } from "./finish-reply.ts";

const PUBLIC_URL = "https://tienda.example";
const store = await openStore(await newFolder("empty-store"), { PUBLIC_URL });

const assets = await readdir(packageFile("build", "web", "client", "assets"));
const script = `/assets/${assets.find((name) => /^entry\.client.*\.js$/.test(name))}`;
const FORM = { "Content-Type": "application/x-www-form-urlencoded" };

/** Unlike `fetch`, this sends and gives the bytes as they are. */
async function send(path: string, options: RequestOptions = {}, body?: string) {
  const sent = request(store.url, { path, agent: false, ...options }).end(body);
  const [reply] = (await once(sent, "response")) as [IncomingMessage];
  return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
}

async function finish(asked: Request, response: Response): Promise<Response> {
  const reply = await finishReply(asked, Promise.resolve(response));
  return new Response(reply.body, reply);
}

test.each([
  ["gzip, deflate, br", "br", brotliDecompressSync],
  ["gzip, br;q=0", "gzip", gunzipSync],
  ["identity", undefined, (body: Buffer) => body],
])("Accept-Encoding: %s gets scripts, pages and JSON as %s", async (accepted, encoding, decode) => {
  const options = { headers: { "Accept-Encoding": accepted } };
  const [file, page, json] = [
    await send(script, options),
    await send("/", options),
    await send("/api/openapi.json", options),
  ];

  for (const { status, headers, body } of [file, page, json]) {
    expect(status).toBe(200);
    expect(headers["content-encoding"]).toBe(encoding);
    expect(headers.vary).toContain("Accept-Encoding");
    expect(headers).toMatchObject({
      "content-length": String(body.length),
      "x-content-type-options": "nosniff",
    });
  }
  expect(decode(file.body).toString()).toBe(
    await readFile(packageFile("build", "web", "client", script), "utf8"),
  );
  expect(decode(page.body).toString()).toMatch(/^<!DOCTYPE html>.*<\/html>/s);
  expect(JSON.parse(decode(json.body).toString()).info.title).toBe("Jabita");
});

test.each(["/shop", "/api/frame"])(
  "%s is hurried only when more is under way than one browser asks for, and arrives whole",
  async (path) => {
    const { body } = await send(path);
    const asked = new Request(store.url, { headers: { "Accept-Encoding": "br" } });
    const encode = async () => {
      const reply = new Response(new Uint8Array(body), { headers: { "Content-Type": "text/html" } });
      return Buffer.from(await (await finish(asked, reply)).arrayBuffer());
    };
    const atOnce = (length: number) => Promise.all(Array.from({ length }, encode));
    const alone = await encode();
    const [hurried = alone] = await atOnce(7);
    expect(await atOnce(6)).toEqual(Array(6).fill(alone));
    expect(hurried.length).toBeGreaterThan(alone.length);
    expect(brotliDecompressSync(hurried)).toEqual(body);
  },
);

test("a page of data saver is compressed harder, unless another reply is under way", async () => {
  const Cookie = (await send("/")).headers["set-cookie"]?.map((cookie) => cookie.split(";")[0]).join("; ");
  const headers = { Cookie, "Accept-Encoding": "br", "Save-Data": "on" };
  const { body } = await send("/shop", { headers });
  const page = new Uint8Array(brotliDecompressSync(body));
  const size = async (savesData: boolean) => {
    const reply = new Response(page, { headers: { "Content-Type": "text/html" } });
    const asked = new Request(store.url, { headers: { "Accept-Encoding": "br" } });
    return Number(
      (await finishReply(asked, Promise.resolve(reply), savesData)).headers.get("Content-Length"),
    );
  };
  const usual = await size(false);
  expect(body.length).toBeLessThan(usual * 0.95);
  expect(await Promise.all([size(true), size(true)])).toEqual([usual, usual]);
});

test("the built styles have no range in a media query, which Chrome 95 cannot read", async () => {
  const sheets = assets.filter((name) => name.endsWith(".css"));
  const css = (await Promise.all(sheets.map((name) => send(`/assets/${name}`))))
    .map(({ body }) => body)
    .join();
  expect(css).toContain("@media (min-width:769px)");
  expect(css.match(/@media[^{]*[<>]/g)).toBeNull();
});

test("a page has a strict policy, whose nonce is on every inline script and lasts while the page is unchanged", async () => {
  const Cookie = (await send("/")).headers["set-cookie"]?.map((cookie) => cookie.split(";")[0]).join("; ");
  const { headers, body } = await send("/", { headers: { Cookie } });
  const policy = String(headers["content-security-policy"]);
  const [, nonce] = /script-src 'self' 'nonce-([\w-]{22})';/.exec(policy) ?? [];

  expect(policy).toMatch(/^default-src 'self';.*object-src 'none';base-uri 'none';frame-ancestors 'none';/);
  expect(policy).toMatch(/form-action 'self'$/);
  const tags = body.toString().match(/<(script|style)\b[^>]*>/g) ?? [];
  expect(tags.length).toBeGreaterThan(3);
  expect(tags.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
  expect(headers).toMatchObject({
    "referrer-policy": "same-origin",
    "strict-transport-security": "max-age=31536000",
    "cross-origin-opener-policy": "same-origin",
    "permissions-policy": expect.stringContaining("camera=(),"),
  });
  expect(await send("/", { headers: { Cookie, "If-None-Match": headers.etag } })).toMatchObject({
    status: 304,
    headers: { "content-security-policy": policy },
  });
  expect((await send("/")).headers["content-security-policy"]).not.toContain(nonce);
  expect((await send("/order/none")).headers["content-security-policy"]).toMatch(
    /form-action 'self' https:$/,
  );
});

test("an API reply and a picture can run nothing, and only the picture may be shown by another site", async () => {
  const [reply, picture] = [await send("/api/cart-items"), await send("/media/none.webp")];
  for (const { headers } of [reply, picture])
    expect(headers["content-security-policy"]).toBe("default-src 'none';frame-ancestors 'none'");
  expect(reply.headers["cross-origin-resource-policy"]).toBe("same-origin");
  expect(picture.headers["cross-origin-resource-policy"]).toBeUndefined();
});

test("with an https PUBLIC_URL, the cookies of pages are Secure like the API's", async () => {
  const token = "a".repeat(24);
  const headers = { ...FORM, Cookie: `XSRF-TOKEN=${token}` };
  const chosen = await send("/preferences", { method: "POST", headers }, `language=en&_token=${token}`);
  const cookies = [chosen, await send("/app-shell")].flatMap(({ headers }) => headers["set-cookie"] ?? []);
  expect(cookies.map((cookie) => cookie.split("=")[0])).toEqual(
    expect.arrayContaining(["language", "styles", "visitor"]),
  );
  expect(cookies.filter((cookie) => cookie.match(/; Secure/g)?.length !== 1)).toEqual([]);
});

test("a built script is cached for a year, and a missing one not at all", async () => {
  const { headers } = await send(script);
  expect(headers["cache-control"]).toBe("public, max-age=31536000, immutable");
  expect(headers["content-type"]).toContain("javascript");
  expect((await send(script, { headers: { "If-None-Match": headers.etag } })).status).toBe(304);
  expect(await send("/assets/gone.js")).toMatchObject({
    status: 404,
    headers: { "cache-control": "no-store" },
  });
});

test("each cookie keeps its own header, compressed or not", async () => {
  expect((await send("/sanctum/csrf-cookie")).headers["set-cookie"]).toHaveLength(2);
  const cookies = ["a=1; Expires=Fri, 01 Jan 2100 00:00:00 GMT", "b=2"];
  const compressed = await finish(
    new Request(store.url, { headers: { "Accept-Encoding": "br" } }),
    new Response("hola ".repeat(100), {
      headers: cookies.map((cookie): [string, string] => ["Set-Cookie", cookie]),
    }),
  );
  expect(compressed.headers.get("Content-Encoding")).toBe("br");
  expect(compressed.headers.getSetCookie()).toEqual(cookies);
});

test.each([
  ["a stated length", {}],
  ["chunks", { "Transfer-Encoding": "chunked" }],
])("a form over the limit, sent with %s, is refused in the visitor's language", async (_, framing) => {
  const options = { method: "POST", headers: { ...FORM, ...framing, "Accept-Language": "en" } };
  const { status, body } = await send("/", options, "a".repeat(MAX_BODY_BYTES + 1));
  expect(status).toBe(413);
  expect(body.toString()).toBe("The form is over the limit of 64 kB. Go back and shorten the text.");
  expect((await send("/no-such-page", options, "a=1")).status).toBeOneOf([404, 405]);
});

test("behind a proxy, a form from PUBLIC_URL gets through and one from another site does not", async () => {
  const post = (Origin: string) =>
    send("/no-such-page", { method: "POST", headers: { ...FORM, Origin } }, "a=1");
  expect((await post(PUBLIC_URL)).status).toBeOneOf([404, 405]);
  expect((await post("https://otra.example")).status).toBe(400);
});

test.each<[string, RequestOptions, number]>([
  ["/%E0%A4%A", {}, 400],
  ["/api/%E0%A4%A", {}, 404],
  ["/%00", {}, 404],
  ["/a%0Ab", {}, 404],
  ["//a//b", {}, 404],
  ["*", { method: "OPTIONS" }, 400],
  ["/", { headers: { Host: "two words" } }, 400],
  ["/", { headers: { Host: "shop:99999" } }, 400],
  ["/", { headers: { Host: "ana:clave@shop" } }, 400],
  ["/", { method: "TRACE" }, 405],
  ["/api/orders", { method: "TRACE" }, 405],
  ["/", { method: "HEAD" }, 200],
  ["/.vite/manifest.json", {}, 404],
  ["/assets/..%2F..%2Fserver%2Findex.js", {}, 404],
])("%s with %j answers %i", async (path, options, status) => {
  expect((await send(path, options)).status).toBe(status);
});

test("a posted form counts against the same visitor as an API call, whatever X-Forwarded-For says", async () => {
  const client = new HttpClient(store.url);
  await client.get("/sanctum/csrf-cookie");
  const asks = Array.from({ length: accountLimits.resetMailByAddress.max }, (_, n) =>
    client.post("/api/forgot-password", { email: `${n}@example.com` }, { "X-Forwarded-For": `192.0.2.${n}` }),
  );
  expect(new Set((await Promise.all(asks)).map(({ status }) => status))).toEqual(new Set([200]));

  const form = `email=ana@example.com&_token=${client.cookies.get("XSRF-TOKEN")}`;
  const { status, body } = await client.post("/forgot-password", form, FORM);
  expect(status).toBe(429);
  expect(body).toMatch(/Demasiados intentos. Espera \d+ minutos/);
});

test.each([
  ["a proxy that names them", "198.51.100.1", "198.51.100.2"],
  ["a proxy that names nobody", undefined, undefined],
  ["one shared address", "198.51.100.3", "198.51.100.3"],
])("behind %s, one visitor's resets leave the others theirs", async (_, greedy, other) => {
  const ask = async (client: HttpClient, address?: string): Promise<number> => {
    const email = `${crypto.randomUUID()}@example.com`;
    const headers: Record<string, string> = address ? { "X-Forwarded-For": address } : {};
    return (await client.post("/api/forgot-password", { email }, headers)).status;
  };
  const client = new HttpClient(store.url);
  await client.get("/sanctum/csrf-cookie");
  const asks = Array.from({ length: accountLimits.resetMailByAddress.max + 1 }, () => ask(client, greedy));
  expect((await Promise.all(asks)).filter((status) => status === 429)).toHaveLength(1);
  expect(await ask(new HttpClient(store.url), other)).toBe(200);
});

test("a download is compressed as it passes, without waiting for its end", async () => {
  const { readable, writable } = new TransformStream();
  const headers = { "Content-Type": "text/csv", "Content-Disposition": "attachment" };
  const request = new Request("http://localhost/", { headers: { "Accept-Encoding": "br, gzip" } });
  const reply = await finish(request, new Response(readable, { headers }));
  void new Blob(["a,b"]).stream().pipeTo(writable);
  expect(gunzipSync(await reply.arrayBuffer()).toString()).toBe("a,b");
});

test.each(["/shop", "/api/cart-items"])("%s is sent again only when it would differ", async (path) => {
  const Cookie = (await send("/")).headers["set-cookie"]?.map((cookie) => cookie.split(";")[0]).join("; ");
  const first = await send(path, { headers: { Cookie } });
  const again = await send(path, { headers: { Cookie, "If-None-Match": first.headers.etag } });
  expect(again).toMatchObject({ status: 304, headers: { "cache-control": "private, no-cache" } });
  expect(again.body).toHaveLength(0);
  expect((await send(path, { headers: { Cookie, "If-None-Match": 'W/"other"' } })).body).toEqual(first.body);
});

test("one visitor's page does not stand for another's, and what is never stored has no tag", async () => {
  const { etag } = (await send("/shop")).headers;
  expect((await send("/shop", { headers: { "If-None-Match": etag } })).status).toBe(200);
  const headers = { "Content-Type": "text/html", "Cache-Control": "private, no-store" };
  const reply = await finish(new Request(store.url), new Response("hola", { headers }));
  expect(reply.headers.has("ETag")).toBe(false);
});
