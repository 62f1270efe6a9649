import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { readEntries } from "#server/office/backup/format.ts";
import { restoreBackup } from "#server/office/backup/restore-backup.ts";
import { inPublic } from "#server/office/backup/schema.ts";
import { queryRows } from "#server/platform/database/database.ts";
import { TEST_PASSWORD } from "#server/testing/accounts.ts";
import { checkOut, orderOf } from "#server/testing/fixtures.ts";
import type { HttpClient } from "#server/testing/http-client.ts";
import { startTestStore } from "#server/testing/test-store.ts";

/** Release 0.1.0 wrote the backup, of made-up people, and gave each of them the answers in the JSON. Never edit either. */
const RELEASED = join(import.meta.dirname, "0.1.0");
const file = `${RELEASED}.backup`;
const answers: Record<string, Record<string, object>> = JSON.parse(
  await readFile(`${RELEASED}.json`, "utf8"),
);

const store = await startTestStore({ seed: (services) => restoreBackup(services, file) });

async function logIn(email: string): Promise<HttpClient> {
  const client = store.visitor();
  expect((await client.post("/api/login", { email, password: TEST_PASSWORD })).status).toBe(200);
  return client;
}

test("every row and picture of a released backup is there after the later migrations", async () => {
  const tables: string[] = [];
  await readEntries(file, async (entry) => {
    if ("picture" in entry)
      expect((await store.media.originals.read(entry.picture))?.toString("base64")).toBe(entry.base64);
    if (!("table" in entry) || entry.table === "catalog_version") return;
    tables.push(entry.table);
    const values = entry.columns.map((name) => sql`${sql.identifier(name)}::text`);
    const rows = await store.db.transaction(async (tx) => {
      await tx.execute(sql`set local timezone = 'UTC'`);
      return queryRows<{ row: unknown }>(
        tx,
        sql`select to_json(array[${sql.join(values, sql`, `)}]) as row from ${inPublic(entry.table)}`,
      );
    });
    expect(new Set(rows.map(({ row }) => row)), entry.table).toEqual(new Set(entry.rows));
  });
  expect(tables).toHaveLength(20);
});

test.each(Object.entries(answers))("%s logs in and is told what the release told", async (email, replies) => {
  const client = await logIn(email);
  for (const [path, reply] of Object.entries(replies))
    expect((await client.get(path)).body, path).toMatchObject(reply);
});

test("the orders that it had closed count in the list's total", async () => {
  const owner = await logIn("ana@example.com");
  expect((await owner.get("/api/admin/orders?state=delivered&per_page=1")).body.data.total).toBe(1);
  expect((await owner.get("/api/admin/orders?per_page=1")).body.data.total).toBe(2);
});

test("its order in dollars has no rate in pesos on record, and is not given today's", async () => {
  const owner = await logIn("ana@example.com");
  const { data } = (await owner.get("/api/admin/reports?from=2020-01-01&to=2199-12-31&in=pesos")).body;
  expect(data).toMatchObject({ totals: { orders: 1 }, unrated: { orders: 1 } });
});

test("the restored store sells the saved cart to the saved beneficiary, and takes the rest of a payment", async () => {
  const [buyer, owner] = [await logIn("yanet@example.com"), await logIn("ana@example.com")];
  expect(await orderOf(buyer, await checkOut(buyer, { beneficiary_id: 1 }))).toMatchObject({
    id: 3,
    total: 675,
  });
  const { data: yuca } = (await buyer.get("/api/products-for-store/yuca-de-holguin")).body;
  expect(yuca.stock).toBe(11);
  expect((await buyer.get(yuca.images[0])).headers.get("Content-Type")).toBe("image/webp");
  const paid = await owner.post("/api/admin/orders/2/payments", { amount: 65_375, method: "transfer" });
  expect(paid.body.data).toMatchObject({ due: 0, status: { paid: true } });
});
