import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import type { ProductImport } from "#contract/admin/imports.ts";
import { IMPORT_PART_BYTES } from "#domain/catalog/imports.ts";
import { streamWorkbook } from "#server/platform/workbook.ts";
import { HttpClient } from "#server/testing/http-client.ts";
import { RunningStore } from "../tests/support/running-store.ts";
import { peakMegabytes } from "./server/measure.ts";
import { keepShopping } from "./shoppers.ts";

const ROWS = 20_000;
const IMPORTS = "/api/admin/imports";
const HEADINGS = [
  "sku",
  "name",
  "category",
  "price",
  "stock",
  "short_description",
  "full_description",
  "images",
];
const FOODS = ["Arroz", "Frijol negro", "Aceite", "Café molido", "Leche en polvo", "Jabón", "Puré de tomate"];
const DESCRIPTION =
  "Envasado en origen y revisado antes de salir. Consérvalo en un lugar fresco y seco. ".repeat(4);

/** Each edition has other prices and stock. */
function rowsOf(edition: number): string[][] {
  return Array.from({ length: ROWS }, (_, row) => [
    `B-${row}`,
    `${FOODS[row % FOODS.length]} número ${row}`,
    `Pasillo ${row % 40}`,
    `${1 + (row % 50)}.${edition}5`,
    `${100 * edition + (row % 90)}`,
    `Paquete de ${1 + (row % 12)} unidades`,
    DESCRIPTION,
    `https://pictures.invalid/${row}.jpg`,
  ]);
}

const csvOf = (edition: number): Buffer => Buffer.from([HEADINGS, ...rowsOf(edition)].join("\n"));
const COLUMNS = HEADINGS.map((heading) => ({ heading, kind: "text" as const, width: 16 }));

async function until(owner: HttpClient, id: number, wanted: ProductImport["state"]): Promise<ProductImport> {
  for (;;) {
    const run: ProductImport = (await owner.get(`${IMPORTS}/${id}`)).body.data;
    if (run.state === wanted) return run;
    expect(["reading", "importing"]).toContain(run.state);
    await pause(250);
  }
}

async function preview(owner: HttpClient, file: Buffer): Promise<ProductImport> {
  const { id } = (await owner.post(IMPORTS, { file_name: "catalogue", size: file.length })).body.data;
  for (let start = 0; start < file.length; start += IMPORT_PART_BYTES) {
    const part = file.subarray(start, start + IMPORT_PART_BYTES);
    const path = `${IMPORTS}/${id}/parts/${start / IMPORT_PART_BYTES}`;
    await owner.send("PUT", path, part, { "Content-Type": "application/octet-stream" });
  }
  await owner.post(`${IMPORTS}/${id}/preview`, {});
  return until(owner, id, "previewed");
}

const seconds = (milliseconds: number): number => Math.round(milliseconds / 100) / 10;

function workbookOf(edition: number): Promise<Buffer> {
  const batches = Readable.from([rowsOf(edition)]);
  return buffer(streamWorkbook([{ name: "Productos", columns: COLUMNS, batches }]));
}

test(`importing ${ROWS} rows while the store sells`, async () => {
  const store = await RunningStore.create(process.env.E2E_TEMPLATE);
  await store.start();
  try {
    const owner = new HttpClient(store.url);
    await owner.post("/api/login", await store.owner());
    await store.importCsv("sku,name,price,stock,slug\nPAN,Pan,30,1000000,pan-del-dia");

    const table: Record<string, object> = {};
    for (const [name, file, counts] of [
      ["create, CSV", csvOf(1), { created: ROWS }],
      ["change, CSV", csvOf(2), { changed: ROWS }],
      ["change, XLSX", await workbookOf(3), { changed: ROWS }],
      ["unchanged, CSV", csvOf(3), { unchanged: ROWS }],
    ] as const) {
      const stopShopping = await keepShopping(store.url, "pan-del-dia", owner);
      const started = performance.now();
      const { id, summary } = await preview(owner, file);
      const previewed = performance.now();
      await owner.post(`${IMPORTS}/${id}/confirm`, { version: summary?.version });
      expect((await until(owner, id, "done")).summary?.counts).toMatchObject(counts);
      const imported = performance.now();
      const { slowest, orders } = await stopShopping();
      table[name] = {
        "file MB": Math.round(file.length / 1e5) / 10,
        "preview s": seconds(previewed - started),
        "import s": seconds(imported - previewed),
        "peak MB": await peakMegabytes(store.pid),
        "slowest list s": seconds(slowest.list),
        "slowest search s": seconds(slowest.search),
        "slowest order s": seconds(slowest.order),
        orders,
      };
    }
    console.table(table);
  } finally {
    await store.remove();
  }
});
