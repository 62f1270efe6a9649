import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readConfig } from "#server/platform/config.ts";
import { startSmtpServer } from "#server/testing/smtp-server.ts";
import { jabita, newFolder, openStore } from "../testing/processes.ts";
import { LOOPBACK_CERTIFICATE, startProxy, type TestProxy } from "../testing/proxy.ts";
import { examine } from "./examine.ts";
import { writeReport } from "./report.ts";

const [smtp, proxy, folder] = await Promise.all([
  startSmtpServer(),
  startProxy("https"),
  newFolder("empty-store"),
]);
const PATH = join(folder, "bin");
await mkdir(PATH);
await writeFile(join(PATH, "timedatectl"), "#!/bin/sh\necho yes\n", { mode: 0o755 });
const settings = {
  PUBLIC_URL: proxy.url,
  SMTP_URL: smtp.url,
  NODE_EXTRA_CA_CERTS: LOOPBACK_CERTIFICATE,
  PATH,
};
const store = await openStore(folder, settings);
proxy.target = store.url;
const proxies = [proxy];
afterAll(async () => {
  for (const each of proxies) each.close();
  await smtp.close();
});

async function plainProxy(changes: Partial<TestProxy> = {}): Promise<TestProxy> {
  const started = Object.assign(await startProxy("http", store.url), changes);
  proxies.push(started);
  return started;
}

/** As a storefront, which needs no database, and in this process, which does not trust the certificate. */
async function examineFrom(PUBLIC_URL: string, API_URL = store.url): Promise<string> {
  return writeReport(await examine(readConfig({ PUBLIC_URL, API_URL }), { kind: "behind the API" })).text;
}

test("a running store is examined through its proxy, and no mail is sent", async () => {
  const { code, out, err } = await jabita(folder, ["doctor"]);
  expect([code, err, smtp.connections, smtp.received]).toEqual([1, "", 1, []]);
  expect(out).toContain(`ok    Address  This store answers at ${proxy.url}.\nok    Address  Its certificate`);
  for (const subject of ["Store", "Proxy", "Mail", "Clock"]) expect(out).toContain(`ok    ${subject}`);
  expect(out).toMatch(/MEND {2}Backups {2}There is no backup .*\n +To mend: .*jabita backup /);
  expect(out).toMatch(/MEND {2}Backups .* same disk .*\n +To mend: .*BACKUP_DIR/);
});

test("a storefront with all in order has nothing to mend, and says what it left unchecked", async () => {
  const { code, out } = await jabita(await newFolder(), ["doctor"], { ...settings, API_URL: store.url });
  expect(out).toMatch(/\nNothing to mend\. 3 could not be checked\.\n$/);
  expect(code).toBe(0);
});

test.each<[string, TestProxy["forward"], RegExp]>([
  ["replaces the header", (_, peer) => [peer], /ok {4}Proxy/],
  ["passes on a visitor's header", (received) => received, /MEND {2}Proxy +A visitor can claim any address/],
  ["names nobody", () => [], /MEND {2}Proxy .*share one address.*\n.*append to X-Forwarded-For/],
  [
    "stands behind another",
    (received, peer) => [...received, peer, "10.0.0.9"],
    /MEND {2}Proxy .*\n.*TRUST_PROXY=2/,
  ],
])("a proxy that %s", async (_, forward, finding) => {
  expect(await examineFrom((await plainProxy({ forward })).url)).toMatch(finding);
});

test("an API that does not take the storefront's word is found out", async () => {
  const between = await plainProxy();
  expect(await examineFrom(store.url, between.url)).toMatch(
    /MEND {2}Proxy +The API ignores.*\n.*TRUST_PROXY=2/,
  );
});

test("an untrusted certificate, plain HTTP, a closed port and a proxy's wrong clock are each named", async () => {
  expect(await examineFrom(proxy.url)).toMatch(/MEND {2}Address +Browsers would refuse .*self.signed/);
  const late = await plainProxy({ headers: { date: new Date(Date.now() - 3 * 3_600_000).toUTCString() } });
  expect(await examineFrom(late.url)).toMatch(/is not HTTPS.*MEND {2}Clock .* 3 hours ahead of the proxy's/s);
  late.close();
  expect(await examineFrom(late.url)).toMatch(/does not answer: .*ECONNREFUSED/);
  expect(await examineFrom(store.url, late.url)).toMatch(/MEND {2}Store +No working API/);
});

test("a copy of the store is not taken for the one that answers", async () => {
  const { out } = await jabita(await newFolder("empty-store"), ["doctor"], settings);
  expect(out).toMatch(/ok {4}Store.*\nMEND {2}Address +Another store, or another copy/);
  expect(out).toContain("?     Proxy");
});

test("with no store it says so, checks the rest, and makes nothing", async () => {
  const empty = await newFolder();
  const { code, out } = await jabita(empty, ["doctor"], {
    SMTP_URL: smtp.url.replace("p%40ss", "otra-clave"),
  });
  expect(out).toMatch(/There is no store.*jabita init.*PUBLIC_URL is not set.*MEND {2}Mail.*the password/s);
  expect(out).not.toContain("otra-clave");
  expect([code, await readdir(empty)]).toEqual([1, []]);
});
