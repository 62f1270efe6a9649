import { type SQL, sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";
import { DEFAULT_LOW_STOCK_AT } from "#domain/catalog/product-limits.ts";
import { UNITS } from "#domain/catalog/quantity.ts";
import type { Option, Part, Tier } from "#domain/catalog/sold-as.ts";
import type { MerchantText } from "#domain/text/language.ts";
import { idColumn, instantColumn, moneyColumn, quantityColumn } from "#server/platform/database/columns.ts";

export const categories = pgTable(
  "categories",
  {
    id: idColumn(),
    name: jsonb().$type<MerchantText>().notNull(),
    /** Orders it among those with the same parent. */
    position: integer().notNull().default(0),
    /** A top category, for a subcategory. `lockCatalogNames` keeps the tree one level deep. */
    parentId: integer().references((): AnyPgColumn => categories.id, { onDelete: "set null" }),
  },
  (table) => [check("categories_not_own_parent", sql`${table.parentId} <> ${table.id}`)],
);
export type CategoryRow = typeof categories.$inferSelect;

/** An imported picture keeps its address, and has no id until it is fetched. The address never reaches a browser. */
export interface ProductPicture {
  id?: string;
  source?: string;
}

/** The back office's order of products. `normalize` is never reached in a database that is not UTF-8, where it fails. */
export const BY_NAME: SQL = sql`left(lower(case when octet_length(name->>'es') = length(name->>'es')
  then name->>'es' else normalize(name->>'es', nfkd) end), 400)`;

/** Published, counted, and at or under its own threshold. Sold out counts as low. */
export const isLowOnStock: SQL = sql`(is_published and stock <= low_stock_at)`;

/** A product with a price of zero that the merchant has not called free. It cannot be published. */
export const hasUnmeantZero: SQL = sql`(not is_free and least(price, sale_price) = 0)`;

/** Leaves out archived products, which nobody means to sell. */
export const needsPrice: SQL = sql`(archived_at is null and ${hasUnmeantZero})`;

export const hasParts: SQL = sql`(parts <> '[]')`;

/** See `barcodeKey`. */
export const BARCODE_KEY: SQL = sql`(case when barcode ~ '^[0-9]{11,14}$' then lpad(barcode, 14, '0') else lower(barcode collate "C") end)`;

export const products = pgTable(
  "products",
  {
    id: idColumn(),
    sku: text().unique(),
    /** Only the team sees it. */
    barcode: text(),
    /** What another store's export called this product, so that importing it again finds it. */
    importKey: text().unique(),
    slug: text().notNull().unique(),
    name: jsonb().$type<MerchantText>().notNull(),
    /** Descriptions are plain text. */
    shortDescription: jsonb().$type<MerchantText>().notNull().default({ es: "" }),
    fullDescription: jsonb().$type<MerchantText>().notNull().default({ es: "" }),
    categoryId: integer().references(() => categories.id, { onDelete: "set null" }),
    price: moneyColumn().notNull(),
    salePrice: moneyColumn(),
    saleStartsAt: instantColumn(),
    saleEndsAt: instantColumn(),
    /** The merchant means the zero in the price or the sale price. False while neither is zero. */
    isFree: boolean().notNull().default(false),
    /** See `SoldAs` for these seven. */
    unit: text({ enum: UNITS }).notNull().default("each"),
    step: quantityColumn().notNull().default(sql`1`),
    parts: jsonb().$type<Part[]>().notNull().default([]),
    tiers: jsonb().$type<Tier[]>().notNull().default([]),
    maxPerOrder: quantityColumn(),
    family: text(),
    options: jsonb().$type<Option[]>().notNull().default([]),
    /** Of a unit, in the main currency. Only owners may see it. A combo's is its parts', and is not stored. */
    cost: moneyColumn(),
    /** What can still be ordered. Null when it is not counted, as a combo never is. */
    stock: quantityColumn(),
    /** At or under this many units, the back office calls the stock low. */
    lowStockAt: integer().notNull().default(DEFAULT_LOW_STOCK_AT),
    pictures: jsonb().$type<ProductPicture[]>().notNull().default([]),
    isPublished: boolean().notNull().default(true),
    /** Set aside: out of the store and of the merchant's list, with its history kept. */
    archivedAt: instantColumn(),
    createdAt: instantColumn().notNull().defaultNow(),
  },
  (table) => [
    index("products_by_name").on(BY_NAME, table.id).where(sql`${table.archivedAt} is null`),
    index("products_by_category").on(table.categoryId).where(sql`${table.archivedAt} is null`),
    index("products_by_publication").on(table.isPublished).where(sql`${table.archivedAt} is null`),
    index("products_archived_by_name").on(BY_NAME, table.id).where(sql`${table.archivedAt} is not null`),
    // With stock in an index, a sale writes to every index of the table: a quarter of a millisecond an order.
    index("products_low_by_name").on(BY_NAME, table.id).where(isLowOnStock),
    index("products_low_by_stock").on(table.stock, table.id).where(isLowOnStock),
    // Any combo may be sold out: only its parts can tell.
    index("products_sold_out_by_name")
      .on(BY_NAME, table.id)
      .where(sql`(${table.stock} < ${table.step} or ${hasParts}) and ${table.archivedAt} is null`),
    index("products_with_unmeant_zero").on(table.id).where(hasUnmeantZero),
    index("products_by_part")
      .using("gin", table.parts.op("jsonb_path_ops"))
      .where(hasParts)
      .with({ fastupdate: "off" }),
    uniqueIndex("products_by_barcode").on(BARCODE_KEY),
    index("products_by_family").on(table.family).where(sql`${table.family} is not null`),
    check(
      "products_combo_has_no_stock",
      sql`not ${hasParts} or (${table.stock} is null and ${table.unit} = 'each')`,
    ),
    check("products_step", sql`${table.step} > 0`),
    check("products_never_oversold", sql`${table.stock} >= 0`),
    check("products_prices", sql`${table.price} >= 0 and ${table.salePrice} >= 0`),
    check("products_free_only_if_meant", sql`not (${table.isPublished} and ${hasUnmeantZero})`),
    check("products_archived_unpublished", sql`${table.archivedAt} is null or not ${table.isPublished}`),
  ],
);
export type ProductRow = typeof products.$inferSelect;

/** One row. Triggers raise the version whenever anything in the catalogue's snapshot changes. */
export const catalogVersion = pgTable("catalog_version", {
  version: bigint({ mode: "number" }).primaryKey(),
});

/** What each recent rise of the version was for. Triggers write the rows, and leave out a change of many rows. */
export const catalogChanges = pgTable("catalog_changes", {
  version: bigint({ mode: "number" }).primaryKey(),
  previousVersion: bigint({ mode: "number" }).notNull(),
  /** Null for a category, a currency, a discount, a synonym or the settings. */
  productId: integer(),
});
