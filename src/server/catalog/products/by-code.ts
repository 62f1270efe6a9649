import { eq, inArray, type SQL, sql } from "drizzle-orm";
import { barcodeKey, spellingsOf, tidyBarcode } from "#domain/catalog/barcode.ts";
import type { Db } from "#server/platform/database/database.ts";
import { BARCODE_KEY, type ProductRow, products } from "./tables.ts";

/** The product that a scanned code means: by its barcode, or else by its SKU. It may be unpublished or archived. */
export async function findByCode(db: Db, scanned: string): Promise<ProductRow | undefined> {
  const first = async (where: SQL): Promise<ProductRow | undefined> =>
    (await db.select().from(products).where(where).orderBy(products.id).limit(1))[0];
  const code = scanned.trim();
  return (
    (await first(eq(BARCODE_KEY, barcodeKey(tidyBarcode(code))))) ??
    (await first(inArray(products.sku, spellingsOf(code)))) ??
    // No index serves this one, so digits alone are spared it.
    (/\D/.test(code) ? first(sql`lower(${products.sku}) = lower(${code})`) : undefined)
  );
}
