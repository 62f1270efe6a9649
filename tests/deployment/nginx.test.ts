import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { appendFile, chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { brotliDecompressSync } from "node:zlib";
import { afterAll, expect, test, vi } from "vitest";
import { IMPORT_PART_BYTES } from "#domain/catalog/imports.ts";
import { MAX_PICTURE_BYTES } from "#domain/catalog/product-limits.ts";
import { CSRF_COOKIE, CSRF_HEADER } from "#domain/store/cookies.ts";
import { MAX_ORDER_PICTURE_BYTES } from "#domain/store/limits.ts";
import { accountLimits } from "#server/people/accounts/limits.ts";
import { packageFile } from "#server/platform/package-files.ts";
import { hashToken } from "#server/platform/tokens.ts";
import { TEST_PASSWORD } from "#server/testing/accounts.ts";
import { CHECKOUT_FORM } from "#server/testing/fixtures.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { jabita, launchProgram, newFolder, openStore } from "../../src/cli/testing/processes.ts";
import { query, startCluster } from "./support/postgres.ts";
import { freePort, missingProgram } from "./support/programs.ts";
import { RELEASED_BACKUP } from "./support/released-store.ts";

const NAME = "tienda.example.cu";
const PUBLIC_URL = `https://${NAME}`;

const DATABASE_URL = await (await startCluster()).newDatabase();
const folder = await newFolder();
await jabita(folder, ["restore", RELEASED_BACKUP], { DATABASE_URL });
const store = await openStore(folder, { DATABASE_URL, PUBLIC_URL });

// Not TMPDIR, which nginx's workers may be unable to enter.
const home = await mkdtemp("/tmp/jabita-nginx-");
await chmod(home, 0o755);
const run = (program: string, args: string) =>
  promisify(execFile)(program, args.split(" "), { cwd: home }).catch(missingProgram(program, program));
await run(
  "openssl",
  `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${NAME} -keyout privkey.pem -out fullchain.pem`,
);
const ca = await readFile(join(home, "fullchain.pem"));
const [plainPort, port] = [await freePort(), await freePort()];
const example = (await readFile(packageFile("deploy", "nginx.conf"), "utf8"))
  .replace("127.0.0.1:3000", new URL(store.url).host)
  .replace("/var/log/nginx", home)
  .replace("listen 80", `listen 127.0.0.1:${plainPort}`)
  .replace("listen 443", `listen 127.0.0.1:${port}`)
  .replaceAll(`/etc/letsencrypt/live/${NAME}`, home);
// The example as it ships, under a cache that keeps whatever the store does not forbid.
await writeFile(
  join(home, "nginx.conf"),
  `daemon off; pid nginx.pid; events {}
   http {
     ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
     proxy_cache_path cache keys_zone=all:1m; proxy_cache all; proxy_cache_valid any 10m;
     add_header X-Cache $upstream_cache_status;
     ${example}
   }`,
);
await run("nginx", `-p ${home} -c nginx.conf -e stderr -t`);
const nginx = launchProgram("nginx", home, ["-p", home, "-c", "nginx.conf", "-e", "stderr"]);
afterAll(async () => {
  nginx.child.kill();
  await Promise.all([nginx.ended, store.stop()]);
  await rm(home, { recursive: true });
});
const plain = await vi.waitFor(
  () => fetch(`http://127.0.0.1:${plainPort}/shop`, { redirect: "manual" }),
  30_000,
);

/** A browser at that address, which checks the certificate. An object is sent as JSON. */
function visitor(localAddress = "127.0.0.1") {
  const cookies = new Map<string, string>();
  return async function send(method: string, path: string, body?: object | string, more = {}) {
    if (method !== "GET" && !cookies.has(CSRF_COOKIE)) await send("GET", "/sanctum/csrf-cookie");
    const headers = {
      Host: NAME,
      Origin: PUBLIC_URL,
      Cookie: [...cookies].map((pair) => pair.join("=")).join("; "),
      [CSRF_HEADER]: cookies.get(CSRF_COOKIE) ?? "",
      ...(body && { "Content-Type": "application/json" }),
      ...more,
    };
    const sent = request({
      host: "127.0.0.1",
      port,
      localAddress,
      servername: NAME,
      ca,
      method,
      path,
      headers,
    });
    sent.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
    const [reply] = (await once(sent, "response")) as [IncomingMessage];
    for (const cookie of reply.headers["set-cookie"] ?? []) {
      expect(cookie).toMatch(/; Secure/);
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(cookie) ?? [];
      cookies.set(name, value);
    }
    const bytes = await buffer(reply);
    return { status: reply.statusCode, headers: reply.headers, bytes, json: () => JSON.parse(String(bytes)) };
  };
}

const owner = visitor();
await owner("POST", "/api/login", { email: "ana@example.com", password: TEST_PASSWORD });

test("plain HTTP leads to HTTPS, where a purchase works and every cookie is Secure", async () => {
  expect(plain.headers.get("Location")).toBe("https://127.0.0.1/shop");
  const buyer = visitor();
  expect((await buyer("GET", "/")).headers["set-cookie"]).not.toHaveLength(0);
  await buyer("POST", "/api/cart-items", { product_id: 2, quantity: 1 });
  const placed = await buyer("POST", "/api/orders", CHECKOUT_FORM);
  expect(placed.status).toBe(200);
  expect(String((await buyer("GET", placed.json().order_url)).bytes)).toContain("Café molido");
});

test("behind a cache, nobody sees another visitor's cart", async () => {
  const first = visitor();
  await first("POST", "/api/cart-items", { product_id: 2, quantity: 3 });
  for (const path of ["/cart", "/api/cart-items"]) {
    expect(String((await first("GET", path)).bytes)).toContain("Café molido");
    expect(String((await visitor()("GET", path)).bytes)).not.toContain("Café molido");
  }
  const cacheAfter = async (path: string) => {
    await first("GET", path);
    return (await visitor()("GET", path)).headers["x-cache"];
  };
  for (const path of ["/", "/shop", "/api/session"]) expect(await cacheAfter(path), path).toBe("MISS");
  expect(await cacheAfter("/media/5d33696033de1848-720.webp")).toBe("HIT");
});

test("the store tells visitors apart by their own addresses, not by what they claim", async () => {
  const logIn = (address: string, headers = {}) =>
    visitor(address)("POST", "/api/login", { email: "nadie@example.com", password: "x" }, headers);
  const attemptsOf = (address: string) =>
    query(DATABASE_URL, "select attempts from rate_limits where key = $1", [
      hashToken(`${accountLimits.loginByAddress.name} ${address}`),
    ]);
  await logIn("127.0.0.2");
  await logIn("127.0.0.2", { "X-Forwarded-For": "127.0.0.9" });
  await logIn("127.0.0.3");
  expect(await attemptsOf("127.0.0.2")).toEqual([{ attempts: 2 }]);
  expect(await attemptsOf("127.0.0.3")).toEqual([{ attempts: 1 }]);
  expect(await attemptsOf("127.0.0.9")).toEqual([]);
});

test("Brotli reaches the browser", async () => {
  const { headers, bytes } = await visitor()("GET", "/shop", undefined, { "Accept-Encoding": "gzip, br" });
  expect(headers["content-encoding"]).toBe("br");
  expect(String(brotliDecompressSync(bytes))).toContain("Yuca de Holguín");
});

test("an order's largest picture reaches the store, by its page and by the API", async () => {
  const picture = Buffer.alloc(MAX_ORDER_PICTURE_BYTES);
  for (const [path, type] of [
    ["/api/order-links/unknown/transfer/pictures", "image/png"],
    ["/order/unknown", "multipart/form-data; boundary=x"],
  ] as const) {
    const { status, headers } = await visitor()("POST", path, picture, { "Content-Type": type });
    expect([status === 413, headers["x-content-type-options"]], path).toEqual([false, "nosniff"]);
  }
});

test("the largest picture and a part of an import get through", async () => {
  const picture = Buffer.concat([await plainPicture("red")], MAX_PICTURE_BYTES);
  expect((await owner("POST", "/api/admin/pictures", picture, { "Content-Type": "image/png" })).status).toBe(
    200,
  );
  const { id } = (
    await owner("POST", "/api/admin/imports", { file_name: "a.csv", size: IMPORT_PART_BYTES })
  ).json().data;
  const part = await owner("PUT", `/api/admin/imports/${id}/parts/0`, Buffer.alloc(IMPORT_PART_BYTES, "a"), {
    "Content-Type": "application/octet-stream",
  });
  expect(part.status).toBe(200);
});

test("a large backup comes through whole, and resumes", async () => {
  const { name } = (await owner("POST", "/api/admin/backups")).json().data;
  const file = join(folder, "data", "backups", name);
  await appendFile(file, Buffer.concat([Buffer.alloc(1), randomBytes(8_000_000)]));
  const saved = await readFile(file);
  const whole = await owner("GET", `/api/admin/backups/${name}`);
  expect(whole.bytes.equals(saved)).toBe(true);
  const resume = { Range: "bytes=5000000-", "If-Range": whole.headers.etag };
  const rest = await owner("GET", `/api/admin/backups/${name}`, undefined, resume);
  expect(rest.status).toBe(206);
  expect(rest.bytes.equals(saved.subarray(5_000_000))).toBe(true);
});
