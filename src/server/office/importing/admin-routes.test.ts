import { randomBytes } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { beforeEach, expect, test } from "vitest";
import { IMPORT_PART_BYTES, MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";
import { ONE } from "#domain/catalog/quantity.ts";
import { DAY } from "#domain/time/durations.ts";
import { products } from "#server/catalog/products/tables.ts";
import { changeLog } from "#server/people/change-log/tables.ts";
import { signedIn } from "#server/testing/accounts.ts";
import { addProduct, checkOut, putInCart } from "#server/testing/fixtures.ts";
import { emptyCatalog, importLines, productsOnSale } from "#server/testing/importing.ts";
import { startTestStore } from "#server/testing/test-store.ts";
import { Uploader } from "#server/testing/uploader.ts";
import { writeBackup } from "../backup/write-backup.ts";
import { importStaged } from "./applying/tables.ts";
import { columnChoices } from "./columns/tables.ts";
import { MAX_WAITING_UPLOADS } from "./common/limits.ts";
import { claimNext } from "./runs/claims.ts";
import { runImports } from "./runs/import-job.ts";
import { sweepImports } from "./runs/sweep.ts";
import { importParts, importRuns } from "./runs/tables.ts";

const store = await startTestStore();
const staff = await signedIn(store, { role: "staff" });
const office = new Uploader(store, staff);

beforeEach(async () => {
  await emptyCatalog(store);
  await store.db.delete(importRuns);
  await store.db.delete(changeLog);
  await store.db.delete(columnChoices);
  await addProduct(store, "Sal", { sku: "S", price: 100, stock: 10 });
});

const FILE = "código;nombre;precio;existencias\nS;Sal;1,50;10\nA;Ajo;2;4";

test("a preview says what would happen, and changes nothing", async () => {
  const { id, state, summary } = await office.preview(`${FILE}\nC;Col;ca\0ro;1`);
  expect([state, summary?.counts]).toMatchObject(["previewed", { created: 1, changed: 1, refused: 1 }]);
  expect(await office.lines(id, "changed")).toEqual([
    { row: 2, name: "Sal", fields: [{ column: "price", from: "1.00", to: "1.50" }] },
  ]);
  const english = new Uploader(store, await signedIn(store, { role: "staff", language: "en" }));
  expect(await english.lines(id, "refused")).toEqual([
    { row: 4, column: "precio", value: "ca\ufffdro", cause: expect.stringMatching(/control characters/) },
  ]);
  expect(await office.ask(id)).toMatchObject({
    status: 422,
    body: { errors: { skip_bad_rows: [expect.any(String)] } },
  });
  expect(await productsOnSale(store)).toMatchObject([{ price: 100 }]);

  expect(await office.confirm(id, { skip_bad_rows: true })).toMatchObject({
    state: "done",
    summary: { differs_from_preview: false },
  });
  expect(await productsOnSale(store)).toMatchObject([{ price: 150 }, { name: "Ajo", stock: 4 }]);
  expect([await store.db.$count(importParts), await store.db.$count(importStaged)]).toEqual([0, 0]);
});

test("a long import says how far it is while it runs", async () => {
  const rows = Array.from({ length: 1200 }, (_, row) => `L${row},Lata ${row},1`);
  const { id } = await office.preview(["sku,name,price", ...rows].join("\n"));
  await office.ask(id);
  const job = runImports(store);
  const seen = [];
  for (let run = await office.show(id); run.state === "importing"; run = await office.show(id))
    seen.push(run.progress);
  await job;
  expect(seen).toContainEqual({ stage: expect.any(String), done: expect.any(Number), total: 1200 });
  expect(await office.show(id)).toMatchObject({ state: "done", progress: null });
});

test("confirming twice imports once, and is logged with its author", async () => {
  const { id } = await office.preview(FILE);
  await Promise.all([office.ask(id), office.ask(id)]);
  await runImports(store);
  await store.db.update(products).set({ price: 900 });
  await office.confirm(id);
  expect(await productsOnSale(store)).toMatchObject([{ price: 900 }, { price: 900 }]);
  expect(await store.db.select().from(changeLog)).toMatchObject([
    { area: "products", userId: staff.user.id, summary: { es: "Importó productos de «lista.csv»" } },
  ]);
});

test("the result says what really happened, and sales since the preview stand", async () => {
  const { id } = await office.preview(FILE);
  await store.db.update(products).set({ stock: 6 * ONE });
  await addProduct(store, "Ajo", { sku: "A" });
  expect((await office.confirm(id)).summary).toMatchObject({
    differs_from_preview: true,
    counts: { created: 0, changed: 2 },
  });
  expect(await productsOnSale(store)).toMatchObject([{ price: 150, stock: 6 }, { stock: 4 }]);
});

test("sales before the preview and after it stay sold, and the lists say so", async () => {
  const [salt = expect.fail()] = await store.db.select().from(products);
  const garlic = await addProduct(store, "Ajo", { sku: "A", stock: 10 });
  const sellBoth = async (): Promise<void> => {
    const shopper = store.visitor();
    for (const product of [salt, garlic]) await putInCart(shopper, product, 2);
    await checkOut(shopper);
  };
  const file: string = (await staff.get("/api/admin/exports/products")).body;
  await sellBoth();
  const { id, summary } = await office.preview(file.replace("Ajo,,10.00,10", "Ajo,,10.00,25"));
  expect(summary?.counts).toMatchObject({ changed: 1, kept: 1 });
  await sellBoth();
  await office.read(id);
  await sellBoth();
  await office.confirm(id);
  expect(await productsOnSale(store)).toMatchObject([{ stock: 4 }, { stock: 21 }]);
  expect([await office.lines(id, "kept"), await office.lines(id, "changed")]).toMatchObject([
    [{ value: "Sal", cause: "El archivo dice 10, y la tienda tiene 4." }],
    [{ fields: [{ column: "stock", from: "4", to: "21" }] }],
  ]);
});

test("a row that has gone bad since the preview stops the import", async () => {
  const { id, summary } = await office.preview("sku,name,price\nS,,3\nA,Ajo,1");
  await emptyCatalog(store);
  expect(await office.confirm(id)).toMatchObject({
    state: "previewed",
    summary: { differs_from_preview: true, counts: { refused: 1 } },
  });
  expect(await office.ask(id, { version: summary?.version, skip_bad_rows: true })).toMatchObject({
    status: 409,
  });
  expect(await productsOnSale(store)).toEqual([]);
});

test("an ambiguous number is settled without uploading again", async () => {
  const { id, summary } = await office.preview("sku;price\nS;1.250");
  expect(summary?.needs_decimal_mark).toBe(true);
  await office.read(id, { decimal_mark: "comma" });
  await office.confirm(id);
  expect(await productsOnSale(store)).toMatchObject([{ price: 125_000 }]);
});

const STRANGE = "Cosa;Vale;Sale\nAjo;2;3";
const AS_PRICED = (place: number): object => ({
  columns: [
    { place: 0, column: "name" },
    { place, column: "price" },
  ],
});

test("a file that is not understood asks for its columns, and the answer is remembered once it is imported", async () => {
  const { id, summary, columns } = await office.preview(STRANGE);
  expect(summary).toMatchObject({ needs_columns: true, counts: { refused: 1 } });
  expect(columns?.uses[1]).toMatchObject({ place: 1, heading: "Vale", samples: ["2"], taken_for: "ignore" });
  expect(await office.ask(id)).toMatchObject({ status: 422 });

  await office.read(id, AS_PRICED(1));
  expect(await store.db.$count(columnChoices)).toBe(0);
  await office.read(id, { columns: [{ place: 2, column: "price" }] });
  await office.read(id);
  await office.confirm(id);
  expect(await productsOnSale(store)).toMatchObject([{ name: "Sal" }, { name: "Ajo", price: 300 }]);
  expect(await importLines(store, [STRANGE])).toMatchObject({ unchanged: 1 });
  expect((await office.preview(STRANGE)).columns?.uses[2]).toMatchObject({
    taken_for: "price",
    origin: "memory",
  });
});

test("the columns that are confirmed are those of the preview, whatever is remembered by then", async () => {
  const choose = (heading: string): Promise<unknown> =>
    importLines(store, ["Producto;Precio;Otro", "Col;1;1"], { map: [{ heading, column: "price" }] });
  for (const [change, price] of [
    ["Otro", 200],
    ["Precio", 300],
  ] as const) {
    const { id } = await office.preview("Producto;Precio;Otro\nSal;2;3");
    await choose(change);
    const remembered = await store.db.select().from(columnChoices);
    await office.confirm(id);
    expect((await productsOnSale(store))[0]).toMatchObject({ price });
    expect(await store.db.select().from(columnChoices)).toEqual(remembered);
  }
});

test("a choice that cannot be is refused at its column, and another person's makes a preview old", async () => {
  const { id, summary } = await office.preview("Producto;Precio;Precio CUP;Otro\nAjo;2;700;2");
  for (const columns of [[2], [1, 3], [9]].map((places) =>
    places.map((place) => ({ place, column: "price" })),
  )) {
    expect(await staff.post(`/api/admin/imports/${id}/preview`, { columns })).toMatchObject({
      status: 422,
      body: { errors: { [`columns.${columns.at(-1)?.place}`]: [expect.any(String)] } },
    });
  }
  await office.read(id, AS_PRICED(3));
  expect(await office.ask(id, { version: summary?.version })).toMatchObject({ status: 409 });
});

test("a preview shows joined emoji as typed, and cuts none in two", async () => {
  const [family, flag] = ["👨‍👩‍👧", "🏳️‍🌈"];
  const { id } = await office.preview(
    `name,price\nCombo ${family}${flag},1\n${"a".repeat(115)}${family},1\nAl\u202erevés,1`,
  );
  expect((await office.lines(id, "created")).map(({ name }) => name)).toEqual([
    `Combo ${family}${flag}`,
    `${"a".repeat(115)}…`,
    "Al\ufffdrevés",
  ]);
});

test("an import whose process died says so, and can be taken up again", async () => {
  const { id } = await office.preview(FILE);
  await office.ask(id);
  await claimNext(store, ["importing"]);
  store.advance(121_000);
  await runImports(store);
  expect(await office.show(id)).toMatchObject({ state: "interrupted", summary: null });
  expect(await productsOnSale(store)).toMatchObject([{ price: 100 }]);
  await office.read(id);
  expect(await office.confirm(id)).toMatchObject({ state: "done" });
});

test("parts come in any order, compressed or again, and must fit", async () => {
  const file = Buffer.from(`name,price\n${"\n".repeat(IMPORT_PART_BYTES - 13)}Ñame,2`);
  const [first, last] = [file.subarray(0, IMPORT_PART_BYTES), file.subarray(IMPORT_PART_BYTES)];
  const gzip = { "Content-Encoding": "gzip" };
  const id = await office.start(file.length);
  const statuses = [
    await office.sendPart(id, 1, last),
    await office.sendPart(id, 1, last),
    await staff.post(`/api/admin/imports/${id}/preview`, {}),
    await office.sendPart(id, 0, last),
    await office.sendPart(id, 2, last),
    await office.sendPart(id, 0, gzipSync(file), gzip),
    await office.sendPart(id, 0, gzipSync(first), gzip),
  ].map(({ status }) => status);
  expect(statuses).toEqual([200, 200, 409, 422, 422, 422, 200]);
  await office.read(id);
  expect(await office.lines(id, "created")).toMatchObject([{ name: "Ñame" }]);
});

test("a file past the limit is refused before it is sent", async () => {
  const reply = await staff.post("/api/admin/imports", { file_name: "a.csv", size: MAX_IMPORT_BYTES + 1 });
  expect(reply).toMatchObject({ status: 422, body: { message: expect.stringContaining("50 MB") } });
});

test("the catalogue downloads with a byte-order mark, and the template has only headings", async () => {
  const download = async (query: string): Promise<Buffer> => {
    const headers = { Cookie: `session=${staff.cookies.get("session")}` };
    return Buffer.from(
      await (await fetch(`${store.url}/api/admin/exports/products?${query}`, { headers })).arrayBuffer(),
    );
  };
  expect(String(await download(""))).toMatch(/^\ufeffcódigo,nombre,.*\nS,Sal,/);
  expect((await office.preview(await download("format=xlsx"))).summary?.counts).toMatchObject({
    unchanged: 1,
  });
  const { id } = await office.preview(await download("format=xlsx&template=1"));
  expect(await office.lines(id, "refused")).toEqual([{ cause: expect.stringMatching(/ningún producto/) }]);
});

test("uploads stay out of backups, and are swept by number and by age", async () => {
  await office.preview(randomBytes(200_000));
  const backup = join(store.config.dataDir, "store.backup");
  await writeBackup(store, backup);
  expect((await stat(backup)).size).toBeLessThan(50_000);

  const done = await office.confirm((await office.preview(FILE)).id);
  for (let count = 0; count < MAX_WAITING_UPLOADS; count++) await office.start(1);
  expect(await store.db.$count(importParts)).toBe(0);
  store.advance(3 * DAY);
  await sweepImports(store);
  expect(await store.db.select().from(importRuns)).toMatchObject([{ id: done.id }]);
  store.advance(5 * DAY);
  await sweepImports(store);
  expect(await store.db.$count(importRuns)).toBe(0);
});
