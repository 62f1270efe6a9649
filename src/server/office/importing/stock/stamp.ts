import type { Quantity } from "#domain/catalog/quantity.ts";
import { fromThousandths, toThousandths } from "#domain/catalog/quantity.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { versionOf } from "#server/platform/http/versions.ts";

/**
 * What an export writes beside a product's stock, such as "s10-0-3fa94c1e": the stock, the edition, and a check
 * that ties both to this product of this store. It starts with a letter, so no spreadsheet reformats it.
 * The edition rises when a changed cell is imported, so that the next export is not taken for the one before.
 */
function stockStamp({ id, createdAt }: ProductRow, stock: Quantity | null, edition: number): string {
  const decimal = fromThousandths(stock);
  return `s${decimal ?? ""}-${edition}-${versionOf([id, createdAt, decimal, edition]).slice(0, 8)}`;
}

function costCheck({ id, createdAt }: ProductRow, cost: number | null): string {
  return `.${versionOf([id, createdAt, "cost", cost]).slice(0, 8)}`;
}

/** An export that has costs adds a check of the product's, such as ".9b1c07d2". */
export function stampOf(product: ProductRow, edition: number, hasCosts: boolean): string {
  return stockStamp(product, product.stock, edition) + (hasCosts ? costCheck(product, product.cost) : "");
}

export function withoutCost(stamp: string | undefined): string | undefined {
  return stamp?.replace(/\.\w{8}$/, "");
}

/** The stock as it was exported. Undefined if the stamp is not this product's. */
export function stampedStock(stamp: string | undefined, product: ProductRow): Quantity | null | undefined {
  const [, decimal, edition] = /^s([\d.]*)-(\d+)-/.exec(stamp ?? "") ?? [];
  const stock = decimal ? toThousandths(Number(decimal)) : null;
  return edition && stockStamp(product, stock, Number(edition)) === withoutCost(stamp) ? stock : undefined;
}

/** Whether the export that wrote the stamp gave the product this cost. */
export function stampsCost(stamp: string | undefined, product: ProductRow, cost: number | null): boolean {
  return stamp?.endsWith(costCheck(product, cost)) ?? false;
}
