import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { findByCode } from "../products/by-code.ts";
import { productMessages } from "../products/messages.ts";
import type { ProductRow } from "../products/tables.ts";
import { lockCatalogNames } from "../products/write.ts";
import { lockProduct } from "./find.ts";
import { changeAndLog } from "./product-log.ts";

/** Another product's SKU is taken too, since scanning it finds that product. The caller holds `lockCatalogNames`. */
export async function requireFreeBarcode(
  tx: Db,
  barcode: string | null | undefined,
  own?: ProductRow,
): Promise<void> {
  if (!barcode || barcode === own?.barcode) return;
  const holder = await findByCode(tx, barcode);
  if (holder && holder.id !== own?.id)
    throw fieldRefusal("barcode", productMessages.barcodeTaken(holder.name.es, holder.archivedAt !== null));
}

export async function setBarcode(
  tx: Db,
  author: Author,
  id: number,
  barcode: string | null,
): Promise<ProductRow> {
  await lockCatalogNames(tx);
  const before = await lockProduct(tx, id);
  if (barcode === before.barcode) return before;
  await requireFreeBarcode(tx, barcode, before);
  return changeAndLog(tx, author, "productChanged", before, { barcode });
}
