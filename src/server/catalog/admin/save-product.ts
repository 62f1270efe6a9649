import { and, like, ne, sql } from "drizzle-orm";
import type { NewProduct, ProductInput } from "#contract/admin/products.ts";
import { type Quantity, toThousandths } from "#domain/catalog/quantity.ts";
import { isCombo, type SoldAs } from "#domain/catalog/sold-as.ts";
import { uniqueSlug } from "#domain/text/text.ts";
import type { Author } from "#server/people/change-log/record.ts";
import type { Services } from "#server/platform/services/services.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import type { Db } from "../../platform/database/database.ts";
import { fieldRefusal } from "../../platform/http/refusal.ts";
import type { StoredPictures } from "../../platform/media/media-store.ts";
import { recordMovement } from "../inventory/adjust.ts";
import { chooseCategory } from "../products/categories.ts";
import { productMessages } from "../products/messages.ts";
import { presentProduct } from "../products/present-admin.ts";
import { type ProductRow, products } from "../products/tables.ts";
import { insertProduct, lockCatalogNames, lockProducts } from "../products/write.ts";
import { requireFreeBarcode } from "./barcodes.ts";
import { costValue, editedCost, requireRightToCost } from "./cost.ts";
import { findProduct } from "./find.ts";
import { changeAndLog, logProduct } from "./product-log.ts";
import { type ProductValues, productValues } from "./product-values.ts";
import { requireSellable, soldAsValues } from "./sold-as-values.ts";

/** Ignores letter case, as an import does with SKUs. */
async function requireFreeSku(tx: Db, sku: string | undefined, own?: ProductRow): Promise<void> {
  if (sku === undefined || sku === own?.sku) return;
  const [holder] = await tx
    .select({ name: products.name })
    .from(products)
    .where(and(sql`lower(${products.sku}) = lower(${sku})`, own && ne(products.id, own.id)))
    .limit(1);
  if (holder) throw fieldRefusal("sku", productMessages.skuTaken(holder.name.es));
}

async function freeSlug(tx: Db, name: string): Promise<string> {
  const alike = await tx
    .select({ slug: products.slug })
    .from(products)
    .where(like(products.slug, `${uniqueSlug(name, new Set())}%`));
  return uniqueSlug(name, new Set(alike.map(({ slug }) => slug)));
}

/** A product with nothing left may become a combo, which is never counted. */
const stockAs = (values: SoldAs, stock: Quantity | null): Quantity | null =>
  isCombo(values) && stock === 0 ? null : stock;

const partIds = ({ parts }: ProductInput): number[] => parts?.map((part) => part.product_id) ?? [];

/** The caller holds `lockCatalogNames`. */
export async function addProduct(
  tx: Db,
  author: Author,
  values: ProductValues & SoldAs,
  counted: Quantity | null,
): Promise<ProductRow> {
  const stock = stockAs(values, counted);
  await requireSellable(tx, { ...values, stock });
  const row = await insertProduct(tx, {
    ...values,
    slug: await freeSlug(tx, values.name.es),
    createdAt: author.at,
  });
  await logProduct(tx, author, "productCreated", null, row);
  return stock === null ? row : recordMovement(tx, author, row, stock, { reason: "count" });
}

export async function createProduct(
  tx: Db,
  author: Author,
  stored: StoredPictures,
  input: NewProduct,
): Promise<ProductRow> {
  requireRightToCost(author, input.cost);
  await lockCatalogNames(tx);
  await holdMainCurrency(tx, input.currency);
  await lockProducts(tx, partIds(input));
  await requireFreeSku(tx, input.sku);
  await requireFreeBarcode(tx, input.barcode);
  const values = {
    ...productValues(input, stored),
    ...(await soldAsValues(tx, input)),
    categoryId: await chooseCategory(tx, author, input),
  };
  return addProduct(
    tx,
    author,
    { ...values, ...costValue(input.cost, values) },
    toThousandths(input.stock ?? null),
  );
}

/** The slug stays, so that links already shared keep working. */
export async function updateProduct(
  tx: Db,
  author: Author,
  { stored, productsInOpenOrders }: { stored: StoredPictures } & Pick<Services, "productsInOpenOrders">,
  id: number,
  input: ProductInput & { version: string },
): Promise<ProductRow> {
  requireRightToCost(author, input.cost);
  await lockCatalogNames(tx);
  await lockProducts(tx, [id, ...partIds(input)]);
  const before = await findProduct(tx, id);
  const cost = editedCost(input, await presentProduct(tx, before, author));
  await requireFreeSku(tx, input.sku, before);
  await requireFreeBarcode(tx, input.barcode, before);
  const values = {
    ...productValues(input, stored, before),
    ...(await soldAsValues(tx, input, before)),
    categoryId: await chooseCategory(tx, author, input),
  };
  const stock = stockAs(values, before.stock);
  const isInOpenOrder = values.unit !== before.unit && (await productsInOpenOrders(tx, [id])).has(id);
  await requireSellable(tx, { ...values, stock }, { before, isInOpenOrder });
  if (stock !== before.stock) await recordMovement(tx, author, before, stock, { reason: "count" });
  return changeAndLog(tx, author, "productChanged", before, { ...values, ...costValue(cost, values) });
}
