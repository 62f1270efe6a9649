import type { QuickEdit } from "#contract/admin/products.ts";
import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { countStock } from "../inventory/adjust.ts";
import { productMessages } from "../products/messages.ts";
import { presentProduct } from "../products/present-admin.ts";
import type { ProductRow } from "../products/tables.ts";
import { changeAndLog } from "./product-log.ts";
import { checkedOffer } from "./product-values.ts";

/** Sets a locked product's price, its stock or both, unless they have moved since they were seen. */
export async function quickEdit(
  tx: Db,
  author: Author,
  before: ProductRow,
  { price, stock }: QuickEdit,
): Promise<ProductRow> {
  if (price && before.price !== price.seen && before.price !== price.value) {
    const current = await presentProduct(tx, before, author);
    throw new Refusal(409, productMessages.priceMoved, { extra: { current } });
  }
  const counted = stock ? await countStock(tx, author, before, stock, "stock") : before;
  if (!price) return counted;
  const offer = checkedOffer({ ...before, price: price.value }, before);
  return changeAndLog(tx, author, "productChanged", counted, offer);
}
