import { parse } from "csv-parse/sync";
import type { ImportStage } from "#domain/catalog/imports.ts";
import { categories, products } from "#server/catalog/products/tables.ts";
import { type ImportOptions, importProducts } from "#server/office/importing/applying/import-products.ts";
import { exportProducts } from "#server/office/importing/exporting/export-products.ts";
import type { ImportReport } from "#server/office/importing/preview/report.ts";
import type { Reply } from "./http-client.ts";
import type { TestStore } from "./test-store.ts";

export function importLines(
  store: TestStore,
  lines: string[],
  options?: ImportOptions,
): Promise<ImportReport> {
  return importProducts(store, Buffer.from(lines.join("\n")), options);
}

export async function emptyCatalog({ db }: TestStore): Promise<void> {
  await db.delete(products);
  await db.delete(categories);
}

/** Every product on sale, in full, as a shopper gets it. */
export async function productsOnSale(store: TestStore, language = "es"): Promise<Reply["body"][]> {
  const shopper = store.visitor({ language });
  const { body } = await shopper.get("/api/products-for-store?per_page=100");
  const cards: { slug: string; variants?: { slug: string }[] }[] = body.data.data;
  const slugs = cards.flatMap((card) => card.variants ?? card).map(({ slug }) => slug);
  return Promise.all(
    slugs.map(async (slug) => (await shopper.get(`/api/products-for-store/${slug}`)).body.data),
  );
}

/** Imports the lines, and acts once when the import reaches that stage. */
export function during(
  store: TestStore,
  wanted: ImportStage,
  act: () => Promise<unknown>,
  lines: string[],
): Promise<ImportReport> {
  let acting: Promise<unknown> | undefined;
  return importLines(store, lines, {
    async watch({ stage }) {
      if (stage === wanted) acting ??= act();
      await acting;
    },
  });
}

/** Each product's cells under these columns of the export. A column that it leaves out is empty. */
export async function exportedCells(store: TestStore, ...columns: string[]): Promise<string[][]> {
  const rows = parse<Record<string, string>>(await exportProducts(store), { columns: true });
  return rows.map((row) => columns.map((column) => row[column] ?? ""));
}
