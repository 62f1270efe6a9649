/** An import in the back office, from its upload to its pictures. */
export const IMPORT_STATES = [
  "uploading",
  "reading",
  "previewed",
  "importing",
  "fetching",
  "done",
  "interrupted",
] as const;
export type ImportState = (typeof IMPORT_STATES)[number];

export const IMPORT_STAGES = ["opening", "reading", "comparing", "saving", "listing", "pictures"] as const;
export type ImportStage = (typeof IMPORT_STAGES)[number];

/** The lists of a preview or a result, the most pressing first. `kept` has the stock that was left as it is. */
export const IMPORT_LISTS = [
  "refused",
  "pictures",
  "changed",
  "created",
  "kept",
  "skipped",
  "warnings",
] as const;
export type ImportList = (typeof IMPORT_LISTS)[number];

export const MAX_IMPORT_BYTES: number = 50 * 1024 * 1024;
/** A file is sent in parts of this size, so that a dropped connection loses only one. */
export const IMPORT_PART_BYTES: number = 256 * 1024;

/** What a file's column can be taken for, the usual ones first. */
export const IMPORT_COLUMNS = [
  "name",
  "price",
  "stock",
  "sku",
  "barcode",
  "category",
  "subcategory",
  "size",
  "published",
  "images",
  "short_description",
  "full_description",
  "sale_price",
  "sale_starts",
  "sale_ends",
  "free",
  "unit",
  "step",
  "parts",
  "family",
  "options",
  "tiers",
  "max_per_order",
  "cost",
  "name_en",
  "category_en",
  "subcategory_en",
  "short_description_en",
  "full_description_en",
  "slug",
  "stock_stamp",
] as const;
export type ImportColumn = (typeof IMPORT_COLUMNS)[number];

/** `auto` leaves a column to the importer, which alone reads such things as a variant's options. */
export const COLUMN_CHOICES: readonly [...typeof IMPORT_COLUMNS, "ignore", "auto"] = [
  ...IMPORT_COLUMNS,
  "ignore",
  "auto",
];
export type ColumnChoice = (typeof COLUMN_CHOICES)[number];
