import type { ImportColumn } from "#domain/catalog/imports.ts";
import type { Quantity, Unit } from "#domain/catalog/quantity.ts";
import type { Option, Tier } from "#domain/catalog/sold-as.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Layout } from "./layout.ts";

/** Something to tell the merchant about the file, or about one of its rows or cells. */
export interface Remark {
  /** As a spreadsheet numbers it. */
  row?: number;
  /** As the file's header spells it. */
  column?: string;
  value?: string;
  cause: Localized;
}

/** Stops the reading: no row of this file can be trusted. */
export class UnreadableFile extends Error {
  readonly remark: Remark;
  /** A workbook's sheets, when choosing one would help. */
  readonly sheets: string[];

  constructor(cause: Localized, place: Omit<Remark, "cause"> = {}, sheets: string[] = []) {
    super(cause.en);
    this.sheets = sheets;
    this.remark = { ...place, cause };
  }
}

/** No row can be read until the merchant says what the columns hold. */
export class UnclearColumns extends UnreadableFile {
  readonly layout: Layout;
  readonly warnings: Remark[];

  constructor({ cause, column }: Remark, layout: Layout, warnings: Remark[]) {
    super(cause, { column });
    this.layout = layout;
    this.warnings = warnings;
  }
}

/** Stops the reading of one cell. Not an Error: a file can have thousands, and none needs a stack. */
export class BadValue {
  readonly cause: Localized;

  constructor(cause: Localized) {
    this.cause = cause;
  }
}

export type DraftText = Partial<Localized>;

/** One way to read a part of a combo. */
export interface NamedPart {
  sku?: string;
  slug?: string;
  quantity: Quantity;
  /** Written after the quantity. */
  unit?: Unit;
}

/** What a row says of how its product is sold, and of its stock and cost. */
export interface GoodsDraft {
  unit?: Unit;
  /** Under a heading such as "U/M", which need not be what the product is sold by. */
  listedWeight?: { unit: Unit; isSure: boolean; isPack?: boolean };
  /** The units that were written after the row's quantities. */
  measuredIn?: Unit[];
  /** Null is the unit's usual one. */
  step?: Quantity | null;
  /** For each part, the ways to read it. The first that names a product holds. */
  parts?: NamedPart[][];
  tiers?: Tier[];
  maxPerOrder?: Quantity | null;
  family?: string | null;
  options?: Option[];
  /** Which of the file's products another program has this one as a variant of. */
  parent?: string;
  cost?: number | null;
  stock?: Quantity | null;
  /** A count that the product cannot have is mended with a warning, and does not cost its row. */
  hasLooseStock?: boolean;
}

/** What one row says of a product, whatever the format. What is undefined is left as it is. */
export interface ProductDraft extends GoodsDraft {
  row: number;
  /** The row has a refusal. It still claims its product, so that no other row takes it. */
  isRefused: boolean;
  sku?: string;
  barcode?: string;
  slug?: string;
  /** The product's id in the shop that exported it, such as "woocommerce:1366". Other shops use the same ids. */
  foreignId?: string;
  name: DraftText;
  /** Its brand, colour or pack, by column, for when the name alone does not tell it from others. */
  traits?: string[];
  /** How the store has the product if the list was imported without its column of sizes or of codes. */
  earlier?: { name?: string; lackedSku: boolean };
  shortDescription: DraftText;
  fullDescription: DraftText;
  /** An empty Spanish name means no category. */
  category: DraftText;
  /** An empty Spanish name means the category itself. With none, a product may stay in one of its subcategories. */
  subcategory?: DraftText;
  price?: number;
  salePrice?: number | null;
  saleStartsAt?: Date | null;
  saleEndsAt?: Date | null;
  /** The row says whether a zero among its prices is meant. */
  isFree?: boolean;
  /** What an export wrote beside the stock. */
  stamp?: string;
  /** Addresses, the main one first. */
  pictures?: string[];
  isPublished?: boolean;
}

export interface Remarks {
  /** Rows that are not products this store can sell. They do not stop an import. */
  skipped: Remark[];
  refusals: Remark[];
  warnings: Remark[];
}

export interface Reading extends Remarks {
  drafts: ProductDraft[];
  /** How the header spells the columns that a later refusal may have to name. */
  headings: Partial<Record<ImportColumn, string>>;
  /** Undefined for a file in which no table was found. */
  layout?: Layout;
  /** Choosing the columns may settle the refusals. */
  needsColumns?: boolean;
}
