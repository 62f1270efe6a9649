import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { ProductImport } from "#contract/admin/imports.ts";
import { IMPORT_PART_BYTES } from "#domain/catalog/imports.ts";
import { streamWorkbook } from "#server/platform/workbook.ts";
import type { HttpClient } from "#server/testing/http-client.ts";

export const ROWS = 20_000;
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
  "unit",
  "step",
  "family",
  "options",
  "parts",
];
const FOODS = ["Arroz", "Frijol negro", "Aceite", "Café molido", "Leche en polvo", "Jabón", "Puré de tomate"];
const DESCRIPTION =
  "Envasado en origen y revisado antes de salir. Consérvalo en un lugar fresco y seco. ".repeat(4);

/** The last five cells: a tenth are weighed, three tenths are variants, and one in 25 is a combo. */
function goodsOf(row: number): string[] {
  if (row % 10 === 3) return ["lb", "0.5", "", "", ""];
  if (row % 10 >= 4 && row % 10 <= 6)
    return ["", "", `Familia ${Math.floor(row / 10)}`, `Tamaño: ${row % 10}00 g`, ""];
  return ["", "", "", "", isCombo(row) ? `B-${row - 5} x 2 | B-${row - 4} x 2` : ""];
}

const isCombo = (row: number): boolean => row % 25 === 7;

/** Each edition has other prices and stock. */
function rowsOf(edition: number): string[][] {
  return Array.from({ length: ROWS }, (_, row) => [
    `B-${row}`,
    `${FOODS[row % FOODS.length]} número ${row}`,
    `Pasillo ${row % 40}`,
    `${1 + (row % 50)}.${edition}5`,
    isCombo(row) ? "" : `${100 * edition + (row % 90)}`,
    `Paquete de ${1 + (row % 12)} unidades`,
    DESCRIPTION,
    `https://pictures.invalid/${row}.jpg`,
    ...goodsOf(row),
  ]);
}

export const csvOf = (edition: number): Buffer => Buffer.from([HEADINGS, ...rowsOf(edition)].join("\n"));
const COLUMNS = HEADINGS.map((heading) => ({ heading, kind: "text" as const, width: 16 }));

async function until(owner: HttpClient, id: number, wanted: ProductImport["state"]): Promise<ProductImport> {
  for (;;) {
    const run: ProductImport = (await owner.get(`${IMPORTS}/${id}`)).body.data;
    if (run.state === wanted) return run;
    expect(["reading", "importing"]).toContain(run.state);
    await pause(250);
  }
}

export async function preview(owner: HttpClient, file: Buffer): Promise<ProductImport> {
  const { id } = (await owner.post(IMPORTS, { file_name: "catalogue", size: file.length })).body.data;
  for (let start = 0; start < file.length; start += IMPORT_PART_BYTES) {
    const part = file.subarray(start, start + IMPORT_PART_BYTES);
    const path = `${IMPORTS}/${id}/parts/${start / IMPORT_PART_BYTES}`;
    await owner.send("PUT", path, part, { "Content-Type": "application/octet-stream" });
  }
  await owner.post(`${IMPORTS}/${id}/preview`, {});
  return until(owner, id, "previewed");
}

export async function confirm(
  owner: HttpClient,
  { id, summary }: ProductImport,
  counts: Record<string, number>,
): Promise<void> {
  await owner.post(`${IMPORTS}/${id}/confirm`, { version: summary?.version });
  expect((await until(owner, id, "done")).summary?.counts).toMatchObject(counts);
}

export function workbookOf(edition: number): Promise<Buffer> {
  const batches = Readable.from([rowsOf(edition)]);
  return buffer(streamWorkbook([{ name: "Productos", columns: COLUMNS, batches }]));
}
