import { and, like, ne, sql } from "drizzle-orm";
import type { NewProduct, ProductInput, QuickEdit } from "#contract/admin/products.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { uniqueSlug } from "#domain/text/text.ts";
import type { Author } from "#server/people/change-log/record.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import type { Db } from "../../platform/database/database.ts";
import { fieldRefusal, Refusal } from "../../platform/http/refusal.ts";
import type { StoredPictures } from "../../platform/media/media-store.ts";
import { countStock, recordMovement } from "../inventory/adjust.ts";
import { chooseCategory } from "../products/categories.ts";
import { productMessages, type summaries } from "../products/messages.ts";
import { presentProduct } from "../products/present-admin.ts";
import { type ProductRow, products } from "../products/tables.ts";
import { changeProduct, insertProduct, lockCatalogNames } from "../products/write.ts";
import { lockProduct } from "./find.ts";
import { logProduct } from "./product-log.ts";
import { checkedOffer, productValues } from "./product-values.ts";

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

export async function createProduct(
  tx: Db,
  author: Author,
  stored: StoredPictures,
  input: NewProduct,
): Promise<ProductRow> {
  await lockCatalogNames(tx);
  await holdMainCurrency(tx, input.currency);
  await requireFreeSku(tx, input.sku);
  const values = {
    ...productValues(input, stored),
    categoryId: await chooseCategory(tx, author, input),
    slug: await freeSlug(tx, input.name.es),
    createdAt: author.at,
  };
  const row = await insertProduct(tx, values);
  await logProduct(tx, author, "productCreated", null, row);
  return input.stock === undefined
    ? row
    : recordMovement(tx, author, row, toThousandths(input.stock), { reason: "count" });
}

async function change(
  tx: Db,
  author: Author,
  deed: keyof typeof summaries,
  before: ProductRow,
  values: Partial<Omit<ProductRow, "stock">>,
): Promise<ProductRow> {
  const after = await changeProduct(tx, before.id, values);
  await logProduct(tx, author, deed, before, after);
  return after;
}

/** The slug stays, so that links already shared keep working. */
export async function updateProduct(
  tx: Db,
  author: Author,
  stored: StoredPictures,
  id: number,
  input: ProductInput & { version: string },
): Promise<ProductRow> {
  await lockCatalogNames(tx);
  const before = await lockProduct(tx, id);
  requireVersion(input.version, await presentProduct(tx, before, author.at));
  await requireFreeSku(tx, input.sku, before);
  return change(tx, author, "productChanged", before, {
    ...productValues(input, stored, before),
    categoryId: await chooseCategory(tx, author, input),
  });
}

export async function quickEdit(
  tx: Db,
  author: Author,
  id: number,
  { price, stock }: QuickEdit,
): Promise<ProductRow> {
  const before = await lockProduct(tx, id);
  if (price && before.price !== price.seen && before.price !== price.value) {
    const current = await presentProduct(tx, before, author.at);
    throw new Refusal(409, productMessages.priceMoved, { extra: { current } });
  }
  const counted = stock ? await countStock(tx, author, before, stock) : before;
  if (!price) return counted;
  return change(
    tx,
    author,
    "productChanged",
    counted,
    checkedOffer({ ...before, price: price.value }, before),
  );
}

export async function setArchived(
  tx: Db,
  author: Author,
  id: number,
  isArchived: boolean,
): Promise<ProductRow> {
  const before = await lockProduct(tx, id);
  if (isArchived === (before.archivedAt !== null)) return before;
  return isArchived
    ? change(tx, author, "productArchived", before, { archivedAt: author.at, isPublished: false })
    : change(tx, author, "productRestored", before, { archivedAt: null });
}
