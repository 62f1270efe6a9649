import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { describe, expect, inject, test } from "vitest";
import { shareDiscount } from "#domain/orders/discount-shares.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { restoreBackup } from "#server/office/backup/restore-backup.ts";
import { orders } from "#server/orders/records/tables.ts";
import { readLines } from "#server/orders/views/parts.ts";
import { TEST_PASSWORD } from "#server/testing/accounts.ts";
import { startTestStore } from "#server/testing/test-store.ts";

/**
 * Commit a597fed made a store of made-up people, with open, reduced, part-paid, cancelled and delivered orders.
 * These are its database folder and its backup. The JSON has what that release then showed, and what it did
 * with each of the `next` requests. Never edit them.
 */
const fixture = (name: string): string => join(import.meta.dirname, `format-1.${name}`);
const { writtenAt, shown, next } = JSON.parse(readFileSync(fixture("json"), "utf8"));

const dataDir = mkdtempSync(join(inject("storesDir"), "released-"));
const input = brotliDecompressSync(readFileSync(fixture("database.tar.br")));
execFileSync("tar", ["-xf", "-"], { cwd: dataDir, input });

const stores = {
  database: await startTestStore({ settings: { DATA_DIR: dataDir, DATABASE_URL: "" }, seed: async () => {} }),
  backup: await startTestStore({ seed: (services) => restoreBackup(services, fixture("backup")) }),
};

describe.each(Object.entries(stores))("the %s of data format 1", async (_, store) => {
  store.advance(Date.parse(writtenAt) - Date.now());
  const owner = store.visitor();
  await owner.post("/api/login", { email: "ana@example.com", password: TEST_PASSWORD });
  const linesOf = async (id: number) => (await readLines(store.db, [id]))(id);

  async function expectLinesToAddUp(): Promise<void> {
    const all = await store.db.select().from(orders);
    expect(all).toHaveLength(8);
    for (const { id, subtotal, discount } of all) {
      const lines = await linesOf(id);
      expect(lines.reduce((sum, line) => sum + line.total, 0)).toBe(subtotal);
      expect(lines).toEqual(shareDiscount(lines, discount));
    }
  }

  test("shows every figure that the release showed", async () => {
    for (const [path, reply] of Object.entries<object>(shown))
      expect((await owner.get(path)).body, path).toMatchObject(reply);
  });

  test("has lines whose totals and shares of the discount add up", async () => {
    await expectLinesToAddUp();
    // 1.89 off 9.99, 7.07 and 9.98.
    expect((await linesOf(1)).map(({ discount }) => discount)).toEqual([70, 49, 70]);
  });

  test("has its sales and its payments in pesos, at the rate that the change log gives", async () => {
    const day = `from=${havanaDay(new Date(writtenAt))}`;
    // 11,699.00 CUP, and six orders of 79.93 USD in all at 367.5, each rounded.
    expect((await owner.get(`/api/admin/reports?${day}&in=pesos`)).body.data).toMatchObject({
      totals: { orders: 7, total: 4_107_329, uncosted: 4_107_329, margin: 0 },
      has_costs: false,
    });
    expect((await owner.get(`/api/admin/reports/payments?${day}`)).body.match(/,USD,367\.5,/g)).toHaveLength(
      2,
    );
  });

  test("reduces, takes payments and cancels as the release did, to the cent and the unit", async () => {
    for (const { path, body, order, stock } of next) {
      expect((await owner.post(path, body)).body.data, path).toMatchObject(order);
      const listed: { sku: string; stock: number }[] = (await owner.get("/api/admin/products")).body.data
        .data;
      expect(Object.fromEntries(listed.map((row) => [row.sku, row.stock])), path).toEqual(stock);
      await expectLinesToAddUp();
    }
  });
});
