import type { AdminProduct, AdminProductSummary } from "#contract/admin/products.ts";
import { PLACEHOLDER_PICTURE, pictureUrl } from "#domain/catalog/pictures.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { isWithin } from "#domain/money/discounts.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import type { Db } from "#server/platform/database/database.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { mainCurrencyCode } from "#server/terms/currencies/read.ts";
import type { ProductPicture, ProductRow } from "./tables.ts";

/** Stands for an imported picture without giving its address to a browser. */
export function standInFor({ source }: ProductPicture): string {
  return `import-${versionOf(source ?? "")}`;
}

export function saleDays({
  saleStartsAt,
  saleEndsAt,
}: ProductRow): Pick<AdminProduct, "sale_starts_on" | "sale_ends_on"> {
  return {
    sale_starts_on: saleStartsAt && havanaDay(saleStartsAt),
    sale_ends_on: saleEndsAt && havanaDay(new Date(saleEndsAt.getTime() - 1)),
  };
}

export function summarise(row: ProductRow, currency: string, now: Date): AdminProductSummary {
  const pictureId = row.pictures.find(({ id }) => id)?.id;
  return {
    id: row.id,
    name: row.name,
    slug: row.slug,
    sku: row.sku,
    category_id: row.categoryId,
    currency,
    price: row.price,
    sale_price: row.salePrice,
    is_free: row.isFree,
    is_on_sale:
      (row.salePrice ?? row.price) < row.price &&
      isWithin({ startsAt: row.saleStartsAt, endsAt: row.saleEndsAt }, now),
    stock: fromThousandths(row.stock),
    low_stock_at: row.lowStockAt,
    image: pictureId ? pictureUrl(pictureId) : PLACEHOLDER_PICTURE,
    is_published: row.isPublished,
    is_archived: row.archivedAt !== null,
  };
}

export async function presentProduct(db: Db, row: ProductRow, now: Date): Promise<AdminProduct> {
  return {
    ...summarise(row, await mainCurrencyCode(db), now),
    // Sales and deliveries move these two all day, and must not get in an editor's way.
    version: versionOf({ ...row, stock: null, cost: null }),
    short_description: row.shortDescription,
    full_description: row.fullDescription,
    ...saleDays(row),
    pictures: row.pictures.map((picture) => picture.id ?? standInFor(picture)),
  };
}
