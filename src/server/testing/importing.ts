import { categories, products } from "#server/catalog/products/tables.ts";
import { type ImportOptions, importProducts } from "#server/office/importing/applying/import-products.ts";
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
  const slugs: string[] = body.data.data.map(({ slug }: { slug: string }) => slug);
  return Promise.all(
    slugs.map(async (slug) => (await shopper.get(`/api/products-for-store/${slug}`)).body.data),
  );
}
