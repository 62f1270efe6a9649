import { readdir } from "node:fs/promises";
import { afterAll, expect, test } from "vitest";
import { jabita, newFolder, openStore } from "../../src/cli/testing/processes.ts";
import { LOOPBACK_CERTIFICATE, startProxy } from "../../src/cli/testing/proxy.ts";
import { query, startCluster } from "./support/postgres.ts";
import { freePort } from "./support/programs.ts";

const cluster = await startCluster();
const proxy = await startProxy("https");
afterAll(proxy.close);

test("the doctor makes nothing in an empty database, and names one that is away", async () => {
  const [folder, DATABASE_URL] = [await newFolder(), await cluster.newDatabase()];
  expect((await jabita(folder, ["doctor"], { DATABASE_URL })).out).toContain("There is no store");
  const tables = await query(DATABASE_URL, "select from pg_stat_user_tables");
  expect([tables, await readdir(folder)]).toEqual([[], []]);
  const away = `postgres://jabita:la-clave@127.0.0.1:${await freePort()}/jabita`;
  const { code, out } = await jabita(folder, ["doctor"], { DATABASE_URL: away });
  expect(out).toMatch(/MEND {2}Store .*ECONNREFUSED.*Clock/s);
  expect([code, out.includes("la-clave")]).toEqual([1, false]);
});

test("the doctor knows a store on PostgreSQL behind a storefront, and sees it stop", async () => {
  const folder = await newFolder();
  const site = { PUBLIC_URL: proxy.url, NODE_EXTRA_CA_CERTS: LOOPBACK_CERTIFICATE };
  const settings = { ...site, DATABASE_URL: await cluster.newDatabase() };
  await jabita(folder, ["init"], settings);
  await query(settings.DATABASE_URL, "update users set created_at = now() + interval '3 days'");
  const api = await openStore(folder, settings);
  const doctor = async () => (await jabita(folder, ["doctor"], settings)).out;

  proxy.target = (await openStore(folder, { ...site, API_URL: api.url })).url;
  expect(await doctor()).toMatch(/This store answers.*ok {4}Proxy.*3 days behind the store's newest record/s);
  proxy.target = (await openStore(folder, { ...site, API_URL: api.url, TRUST_PROXY: "0" })).url;
  expect(await doctor()).toMatch(/MEND {2}Proxy .*share one address/);
  await api.stop();
  expect(await doctor()).toMatch(/ok {4}Store.*\nMEND {2}Address .*HTTP 503/);
});
