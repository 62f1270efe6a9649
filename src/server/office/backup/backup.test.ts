import { createHash } from "node:crypto";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { afterAll, expect, inject, test } from "vitest";
import { hasStore } from "#server/app/empty-store/create-store.ts";
import { openServices } from "#server/app/services.ts";
import { catalogVersion, categories, products } from "#server/catalog/products/tables.ts";
import { readPicture } from "#server/orders/records/pictures.ts";
import { readConfig } from "#server/platform/config.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { addCategory, addCurrency, addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { plainPicture } from "#server/testing/pictures.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { writeBackupFile } from "./format.ts";
import { restoreBackup } from "./restore-backup.ts";
import { executeAll, inPublic, listTables } from "./schema.ts";
import { writeBackup } from "./write-backup.ts";

const noStore = { seed: async () => {} };
const source = await startTestStore();
const target = await startTestStore(noStore);

const folder = await mkdtemp(join(tmpdir(), "jabita-backup-"));
afterAll(() => rm(folder, { recursive: true }));

/** A table of a later release, with what is hard to copy: a key to itself, a generated column, exact values. */
const LATER_TABLE = `create table later (id integer primary key generated always as identity,
  parent integer references later, twice integer generated always as (id * 2) stored,
  big bigint, exact numeric, doc jsonb, bytes bytea, tags text[], at timestamptz)`;
await executeAll(source.db, [
  LATER_TABLE,
  `insert into later (parent, big, exact, doc, bytes, tags, at)
   select 1201 - n, 9007199254740993, 0.10000000000000000001, case when n > 1 then 'null'::jsonb end, '\\x00ff',
     '{"a,b",NULL}', '2026-03-08 05:00:00.123456+00' from generate_series(1, 1200) n`,
]);

const picture = await plainPicture("green");
const pictureId = await source.media.save(picture);
const category = await addCategory(source, 'Viandas "del país" \\ \n\u2028 🍠');
const yuca = await addProduct(source, "Yuca", { stock: 9, categoryId: category.id });
await addCurrency(source, "CUP", "367.5");
const buyer = source.visitor();
await putInCart(buyer, yuca, 2);
const placed = await checkOut(buyer);

const file = join(folder, "store.backup");
await writeBackup(source, file);
const bytes = await readFile(file);
const text = gunzipSync(bytes).toString();

async function contents(db: Db): Promise<Record<string, unknown>> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'UTC'`);
    const tables: Record<string, unknown> = {};
    for (const { name } of await listTables(tx)) {
      const rows = await queryRows<{ row: string }>(tx, sql`select t::text as row from ${inPublic(name)} t`);
      tables[name] = rows.map(({ row }) => row).sort();
    }
    return tables;
  });
}

function resealed(edited: string): Buffer {
  const body = edited.replace(/\{"sha256".*\n$/, "");
  return gzipSync(`${body}${JSON.stringify({ sha256: createHash("sha256").update(body).digest("hex") })}\n`);
}

test.each([
  ["cut short", bytes.subarray(0, bytes.length - 200), "is damaged"],
  [
    "with a bit flipped",
    bytes.map((byte, at) => (at === bytes.length - 300 ? byte ^ 1 : byte)),
    "is damaged",
  ],
  ["with one digit changed", gzipSync(text.replace("367.5", "367.6")), "is damaged"],
  ["without its checksum", gzipSync(text.replace(/\{"sha256".*\n$/, "")), "is damaged"],
  ["with a picture outside media/", resealed(text.replace('"picture":"', '"picture":"../')), "is damaged"],
  ["that is empty", Buffer.alloc(0), "is not a Jabita backup"],
  ["that is a CSV", Buffer.from("sku,name\n1,Yuca\n"), "is not a Jabita backup"],
  ["of a later format", resealed(text.replace('"version":1', '"version":2')), "newer release"],
  ["of a later migration", resealed(text.replace('"migration":"', '"migration":"9')), "newer release"],
  ["with a table that this database lacks", bytes, "has later.id, which is not Jabita's"],
])("a file %s is refused, and nothing is restored", async (_, content, message) => {
  const bad = join(folder, "bad.backup");
  await writeFile(bad, content);
  const before = await contents(target.db);
  await expect(restoreBackup(target, bad)).rejects.toThrow(message);
  expect(await contents(target.db)).toEqual(before);
  expect(await hasStore(target.db)).toBe(false);
});

test("a restore never overwrites a store, and a backup replaces only a backup", async () => {
  await expect(restoreBackup(source, file)).rejects.toThrow("This database is not empty");
  const notes = join(folder, "notes.txt");
  await writeFile(notes, "Comprar yuca");
  await expect(writeBackup(source, notes)).rejects.toThrow("is not a Jabita backup, so it was left alone");
  expect(await readFile(notes, "utf8")).toBe("Comprar yuca");
  await writeBackup(source, file);
  expect((await readdir(folder)).filter((name) => name.startsWith("store"))).toEqual(["store.backup"]);
});

test("a store goes whole to the embedded engine and back, and goes on selling", async () => {
  const dataDir = join(folder, "embedded");
  await cp(inject("templateDir"), dataDir, { recursive: true });
  const embedded = await openServices(readConfig({ DATA_DIR: dataDir }));
  const second = join(folder, "second.backup");
  await executeAll(embedded.db, [LATER_TABLE]);
  await restoreBackup(embedded, file);
  await writeBackup(embedded, second).finally(embedded.close);
  await executeAll(target.db, [LATER_TABLE]);
  await restoreBackup(target, second);

  expect(placed.status).toBe(200);
  const original = await contents(source.db);
  expect(original.mail_queue).not.toEqual([]);
  expect(await contents(target.db)).toEqual({ ...original, mail_queue: [] });
  expect(await target.media.read(pictureId, 8)).toEqual(await source.media.read(pictureId, 8));

  const version = async () => onlyRow(await target.db.select().from(catalogVersion)).version;
  const versionBefore = await version();
  expect((await addProduct(target, "Malanga")).id).toBe(yuca.id + 1);
  expect(await version()).toBeGreaterThan(versionBefore);
  await expect(addProduct(target, "Huérfano", { categoryId: 999 })).rejects.toThrow();
  const next = target.visitor();
  await putInCart(next, yuca, 7);
  expect((await checkOut(next)).status).toBe(200);
});

const upgraded = await startTestStore(noStore);

test("a backup of the first migration is loaded, and the later ones then run", async () => {
  const old = join(folder, "old.backup");
  await writeBackupFile(
    old,
    { migration: "0000_store", createdAt: "2026-01-01T00:00:00.000Z" },
    async (add) => {
      await add({
        table: "categories",
        columns: ["id", "name", "position"],
        rows: [["4", '{"es": "Granos"}', "0"]],
      });
      await add({
        table: "products",
        columns: ["slug", "name", "price", "sale_price", "sale_ends_at"],
        rows: [
          ["a", '{"es": "Sin precio"}', "0", null, null],
          ["b", '{"es": "Rebajado a cero"}', "500", "0", null],
          ["c", '{"es": "Rebaja pasada"}', "500", "0", "2020-01-01"],
        ],
      });
    },
  );
  await restoreBackup(upgraded, old);

  // What sold for nothing leaves the store, with its prices.
  expect(await upgraded.db.select().from(products).orderBy(products.slug)).toMatchObject([
    { isPublished: false, price: 0 },
    { isPublished: false, price: 500, salePrice: 0 },
    { isPublished: true, price: 500, salePrice: null },
  ]);
  expect(await upgraded.db.select().from(categories)).toMatchObject([{ id: 4, name: { es: "Granos" } }]);
  // The second migration inserts this row.
  expect(await upgraded.db.$count(catalogVersion)).toBe(1);
  const current = (await listTables(source.db)).filter(({ name }) => name !== "later");
  expect(await listTables(upgraded.db)).toEqual(current);
});

const withReceipts = await startTestStore(noStore);

test("the receipts of a backup from before orders had other pictures keep their ids", async () => {
  const old = join(folder, "receipts.backup");
  const at = "2026-01-01T00:00:00.000Z";
  const tables = {
    payment_forms: { id: "1", kind: "transfer", name: "{}", description: "{}" },
    orders: {
      ...{ id: "1", reference: "A", link_token: "a", state: "confirmed", language: "es", created_at: at },
      ...{ shipping_method: "local_pickup", payment_form_id: "1", payment_form_name: "{}", currency: "{}" },
      ...{ exchange_rate: "1", subtotal: "1", discount: "0", shipping: "0", total: "1" },
    },
    transfer_pictures: { id: "7", order_id: "1", hash: "h", content: "\\x00ff", created_at: at },
  };
  await writeBackupFile(old, { migration: "0031_losses", createdAt: at }, async (add) => {
    for (const [table, row] of Object.entries(tables))
      await add({ table, columns: Object.keys(row), rows: [Object.values(row)] });
    await add({ sequence: "transfer_pictures_id_seq", value: "9" });
  });
  await restoreBackup(withReceipts, old);

  const { db } = withReceipts;
  expect([...(await readPicture(db, 1, 7, ["transfer"]))]).toEqual([0, 255]);
  expect(await queryRows(db, sql`select nextval('order_pictures_id_seq')::int as id`)).toEqual([{ id: 10 }]);
});
