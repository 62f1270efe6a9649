import type { AdminProduct, AdminProductSummary, Holder } from "#contract/admin/products.ts";
import type { AdminPart } from "#contract/admin/sold-as.ts";
import { roomBeside } from "#domain/catalog/availability.ts";
import { PLACEHOLDER_PICTURE } from "#domain/catalog/pictures.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { isCombo, type Tier } from "#domain/catalog/sold-as.ts";
import { costOfParts } from "#domain/money/cost.ts";
import { isWithin } from "#domain/money/discounts.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import type { Author } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import { mainCurrencyCode } from "#server/terms/currencies/read.ts";
import { firstImage } from "./combo-picture.ts";
import { combosHolding, readContents, type Sellable, withContents } from "./sellable.ts";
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

export function seesCost({ user }: Author): boolean {
  return user?.role === "owner";
}

export function presentTiers(tiers: Tier[]): AdminProductSummary["tiers"] {
  return tiers.map(({ from, price }) => ({ from: fromThousandths(from), price }));
}

export function presentHolder({ id, name, isPublished, archivedAt }: ProductRow): Holder {
  return { id, name, is_published: isPublished, is_archived: archivedAt !== null };
}

function priceNow({ price, salePrice, saleStartsAt, saleEndsAt }: ProductRow, now: Date): number {
  return isWithin({ startsAt: saleStartsAt, endsAt: saleEndsAt }, now)
    ? Math.min(price, salePrice ?? price)
    : price;
}

function presentPart({ product, quantity }: Sellable["contents"][number], viewer: Author): AdminPart {
  return {
    product_id: product.id,
    quantity: fromThousandths(quantity),
    name: product.name,
    unit: product.unit,
    image: firstImage(product) ?? PLACEHOLDER_PICTURE,
    stock: fromThousandths(product.stock),
    price: priceNow(product, viewer.at),
    tiers: presentTiers(product.tiers),
    cost: seesCost(viewer) ? product.cost : undefined,
    is_archived: product.archivedAt !== null,
  };
}

function costOf(product: Sellable): number | null {
  const parts = product.contents.map(({ product: part, quantity }) => ({ unitCost: part.cost, quantity }));
  return isCombo(product) ? costOfParts(parts) : product.cost;
}

function scarcestPart(product: Sellable): ProductRow | undefined {
  if (!isCombo(product)) return undefined;
  const archived = product.contents.find(({ product: part }) => part.archivedAt);
  return archived?.product ?? roomBeside<ProductRow>(product, undefined, ["stock"])?.cause;
}

function summarise(row: Sellable, currency: string, viewer: Author): AdminProductSummary {
  return {
    id: row.id,
    name: row.name,
    slug: row.slug,
    sku: row.sku,
    barcode: row.barcode,
    category_id: row.categoryId,
    currency,
    price: row.price,
    sale_price: row.salePrice,
    is_free: row.isFree,
    is_on_sale: priceNow(row, viewer.at) < row.price,
    stock: fromThousandths(row.stock),
    low_stock_at: row.lowStockAt,
    image: firstImage(row) ?? PLACEHOLDER_PICTURE,
    is_published: row.isPublished,
    is_archived: row.archivedAt !== null,
    unit: row.unit,
    step: fromThousandths(row.step),
    parts: row.contents.map((part) => presentPart(part, viewer)),
    scarcest_part_id: scarcestPart(row)?.id ?? null,
    tiers: presentTiers(row.tiers),
    max_per_order: fromThousandths(row.maxPerOrder),
    family: row.family,
    options: row.options,
    cost: seesCost(viewer) ? costOf(row) : undefined,
  };
}

export async function summariseAll(
  db: Db,
  rows: ProductRow[],
  viewer: Author,
): Promise<AdminProductSummary[]> {
  const currency = await mainCurrencyCode(db);
  return (await withContents(db, rows)).map((row) => summarise(row, currency, viewer));
}

/** An owner's version ends in the cost that was shown, which tells an edit of it from an old copy. */
export function readVersion(version: string): { record: string; cost: number | null } {
  const [record = "", cost] = version.split("-");
  return { record, cost: cost ? Number(cost) : null };
}

export async function presentProduct(db: Db, row: ProductRow, viewer: Author): Promise<AdminProduct> {
  // Sales and deliveries move the stock and the cost all day, and must not get in an editor's way.
  const record = versionOf({ ...row, stock: null, cost: null, contents: undefined });
  const summary = summarise((await readContents(db, [row]))(row), await mainCurrencyCode(db), viewer);
  return {
    ...summary,
    // The form edits the name as it is stored, without the options that a list adds.
    name: row.name,
    version: typeof summary.cost === "number" ? `${record}-${summary.cost}` : record,
    combos: (await combosHolding(db, row.id)).map(presentHolder),
    short_description: row.shortDescription,
    full_description: row.fullDescription,
    ...saleDays(row),
    pictures: row.pictures.map((picture) => picture.id ?? standInFor(picture)),
  };
}
