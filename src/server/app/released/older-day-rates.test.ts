import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { pesoRate } from "#domain/money/peso-value.ts";
import { atRate } from "#domain/orders/sale-value.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { ledgerEntries } from "#server/orders/ledger/tables.ts";
import { orders } from "#server/orders/records/tables.ts";
import { readMigrations } from "#server/platform/database/migrations.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct } from "#server/testing/fixtures.ts";
import { startTestStore } from "#server/testing/test-store.ts";

/** The migration that gives older orders their day's rates is run on a history whose true rates are known. */

const store = await startTestStore();
const owner = await signedIn(store, { role: "owner" });
const rice = await addProduct(store, "Arroz");
const CURRENCIES = "/api/admin/currencies";

/** Each change of the currencies is followed by a paid sale in each of them. */
async function change(method: string, code: string, path: string | null, body: object = {}): Promise<void> {
  const listed = async (): Promise<{ id: number; short_name: string; version: string }[]> =>
    (await owner.get(CURRENCIES)).body.data;
  const row = (await listed()).find(({ short_name }) => short_name === code);
  const fields = {
    short_name: code,
    name: { es: code },
    symbol: code,
    position: "back",
    version: row?.version,
  };
  const address = path === null ? CURRENCIES : `${CURRENCIES}/${row?.id}${path}`;
  store.advance(MINUTE);
  expect((await owner.send(method, address, { ...fields, ...body })).status, address).toBe(200);
  store.advance(MINUTE);
  for (const { short_name } of await listed()) await sell(short_name);
}

async function sell(currency: string): Promise<void> {
  const [lines, tenders] = [[{ product_id: rice.id, quantity: 1 }], [{ amount: 100, method: "cash" }]];
  const { body } = await owner.post("/api/admin/orders", {
    lines,
    tenders,
    currency,
    shipping_method: "counter",
  });
  expect(body.data?.ledger[0].currency, body.message).toBe(currency);
}

/** For each order and then each entry, the pesos in 100.00 of each currency. */
async function pesoValues(): Promise<(number | null)[][]> {
  const rows = [
    ...(await store.db.select().from(orders).orderBy(orders.id)),
    ...(await store.db.select().from(ledgerEntries).orderBy(ledgerEntries.id)),
  ];
  return rows.map(({ dayRates }) =>
    ["USD", "EUR"].map((code) => pesoRate(dayRates, code)).map((rate) => rate && atRate(10_000, rate)),
  );
}

async function fillAgain(): Promise<(number | null)[][]> {
  const filling = readMigrations()
    .find(({ name }) => name.startsWith("0026"))
    ?.statements.at(-1);
  await store.db.update(orders).set({ dayRates: {} });
  await store.db.update(ledgerEntries).set({ dayRates: {} });
  await store.db.execute(sql.raw(filling ?? ""));
  return pesoValues();
}

await sell("USD");
await change("POST", "EUR", null, { unit: "EUR", rate: "1.08" });
await change("POST", "CUP", null, { unit: "USD", rate: "367.5" });
await change("PUT", "CUP", "/rate", { unit: "USD", rate: "400" });
await change("POST", "CUP", "/make-main", { convert: true });
await change("DELETE", "EUR", "");
await change("PUT", "USD", "/rate", { unit: "USD", rate: "420" });
const truth = await pesoValues();

test("the change log gives every rate as it was, and none before the store had pesos", async () => {
  expect([truth[2], truth[3], truth[15]]).toEqual([
    [null, null],
    [3_675_000, 3_969_000],
    [4_200_000, null],
  ]);
  expect(await fillAgain()).toEqual(truth);
});

test("with no log, an order has its own rate, and the present one only if that was set before it", async () => {
  await store.db.execute(sql`delete from change_log where summary->>'en' not like 'Changed the main%'`);
  const filled = await fillAgain();
  // The orders in USD, EUR and CUP at 367.5.
  expect(filled.slice(3, 6)).toEqual([
    [null, null],
    [null, null],
    [3_675_000, null],
  ]);
  expect(filled.at(-1)).toEqual([4_200_000, null]);
  for (const [at, values] of filled.entries())
    for (const [code, value] of values.entries()) expect([null, truth[at]?.[code]]).toContain(value);
});
