import type { ArchiveInput } from "#contract/admin/products.ts";
import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { presentHolder } from "../products/present-admin.ts";
import { combosHolding } from "../products/sellable.ts";
import { soldAsMessages } from "../products/sold-as-messages.ts";
import type { ProductRow } from "../products/tables.ts";
import { lockCatalogNames, lockProducts } from "../products/write.ts";
import { findProduct } from "./find.ts";
import { changeAndLog } from "./product-log.ts";

export async function setArchived(
  tx: Db,
  author: Author,
  id: number,
  input: ArchiveInput,
): Promise<ProductRow> {
  // Nobody can put the product in another combo while this is held.
  await lockCatalogNames(tx);
  const combos = (await combosHolding(tx, id)).filter(({ archivedAt }) => !archivedAt);
  await lockProducts(tx, [id, ...combos.map((combo) => combo.id)]);
  const before = await findProduct(tx, id);
  if (input.is_archived === (before.archivedAt !== null)) return before;
  if (!input.is_archived) return changeAndLog(tx, author, "productRestored", before, { archivedAt: null });

  if (combos.length > 0 && !input.unpublish_combos) {
    const names = combos.map(({ name }) => name.es);
    const extra = { combos: combos.map(presentHolder) };
    throw new Refusal(409, soldAsMessages.archivingPart(before.name.es, names), { extra });
  }
  for (const combo of combos)
    await changeAndLog(tx, author, "comboWithdrawn", await findProduct(tx, combo.id), { isPublished: false });
  return changeAndLog(tx, author, "productArchived", before, { archivedAt: author.at, isPublished: false });
}
