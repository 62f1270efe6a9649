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
/** A file is sent in parts of this size, so that a dropped line loses only one. */
export const IMPORT_PART_BYTES: number = 256 * 1024;
