/** Limits of what the merchant writes in the settings. docs/limits.md lists them for people. */
export const MAX_STORE_DESCRIPTION_LENGTH = 300;
export const MAX_LINK_LENGTH = 300;
export const MAX_BANNERS = 6;
export const MAX_BANNER_TITLE_LENGTH = 60;
export const MAX_BANNER_TEXT_LENGTH = 160;
/** Without scripts, a form posts the text and its original, both percent-encoded, within one body's limit. */
export const MAX_PAGE_LENGTH = 10_000;
export const MAX_OWN_SYNONYM_GROUPS = 200;
export const MAX_SYNONYMS_IN_GROUP = 12;
export const MAX_SYNONYM_LENGTH = 40;
/** Products on a page of the shop. Each costs a shopper its picture. */
export const MIN_SHOP_PAGE_SIZE = 4;
export const MAX_SHOP_PAGE_SIZE = 60;
