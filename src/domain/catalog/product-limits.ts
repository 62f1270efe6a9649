/** What a product may hold, whether it is typed or imported. docs/limits.md lists them for people. */
export const MAX_SKU_LENGTH = 100;
export const MAX_BARCODE_LENGTH = 50;
/** Of a product, a category or a slug. */
export const MAX_TITLE_LENGTH = 250;
export const MAX_DESCRIPTION_LENGTH = 50_000;
export const MAX_PRODUCT_PICTURES = 50;
export const MAX_PICTURE_BYTES: number = 15 * 1024 * 1024;
/** Room for four descriptions of the greatest length. */
export const MAX_PRODUCT_BODY_BYTES: number = 1024 * 1024;
export const MAX_STOCK_NOTE_LENGTH = 200;

export const DEFAULT_LOW_STOCK_AT = 5;

export const MAX_PARTS = 50;
export const MAX_TIERS = 10;
export const MAX_OPTIONS = 5;
/** Of an option's name or value, or a supplier's name. */
export const MAX_LABEL_LENGTH = 100;
/** In one save of a family's table. */
export const MAX_VARIANT_EDITS = 250;
/** The categories that one save puts under another. */
export const MAX_GATHERED_CATEGORIES = 500;
