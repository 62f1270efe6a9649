import type { ProductRow } from "#server/catalog/products/tables.ts";
import { versionOf } from "#server/platform/http/versions.ts";

/**
 * What an export writes beside a product's stock, such as "s10-0-3fa94c1e": the stock, the edition, and a check
 * that ties both to this product of this store. It starts with a letter, so no spreadsheet reformats it.
 * The edition rises when a changed cell is imported, so that the next export is not taken for the one before.
 */
export function stampOf({ id, createdAt }: ProductRow, stock: number | null, edition: number): string {
  return `s${stock ?? ""}-${edition}-${versionOf([id, createdAt, stock, edition]).slice(0, 8)}`;
}

/** The stock as it was exported. Undefined if the stamp is not this product's. */
export function stampedStock(stamp: string | undefined, product: ProductRow): number | null | undefined {
  const [, units, edition] = /^s(\d*)-(\d+)-/.exec(stamp ?? "") ?? [];
  const stock = units ? Number(units) : null;
  return edition && stampOf(product, stock, Number(edition)) === stamp ? stock : undefined;
}
