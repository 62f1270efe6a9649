/** Stated limits of an import, all well above real use. docs/limits.md lists them for people. */
export const MAX_IMPORT_ROWS = 50_000;
export const MAX_IMPORT_COLUMNS = 2000;
/** The size of the workbook's parts that are read. */
export const MAX_UNPACKED_BYTES: number = 200 * 1024 * 1024;
/** Titles and empty rows above the header. */
export const MAX_ROWS_ABOVE_HEADER = 100;
/** Each combination of a row's traits is a name to look for, so they are few. */
export const MAX_TRAITS = 3;

/** For any cell that is read, markup included. */
export const MAX_CELL_LENGTH = 200_000;
/** The characters that are held in memory, each cell counting for `CELL_WEIGHT` more. */
export const MAX_TEXT_WEIGHT = 100_000_000;
export const CELL_WEIGHT = 24;

export const MAX_PICTURE_SECONDS = 30;
export const MAX_PICTURE_REDIRECTS = 3;
export const PICTURES_AT_ONCE = 4;

/** Past this many uploads that nobody has confirmed, the oldest is dropped. */
export const MAX_WAITING_UPLOADS = 10;
export const DAYS_FOR_UPLOADS = 2;
export const DAYS_FOR_RESULTS = 7;
