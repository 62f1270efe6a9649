import { unitIn } from "../cells/units.ts";
import type { Evidence, Sample } from "./evidence.ts";
import { isExportHeading, type OwnColumn, ownColumnOf } from "./own-columns.ts";

/**
 * Tills and ERPs use some of the store's headings for other things: their "Familia" is a category, and their "Unidad"
 * may be a sack. So the columns that say how goods are sold need more than their heading.
 */

const columnOf = ({ heading }: Sample): OwnColumn | undefined => ownColumnOf(heading.folded);
const has = (all: Sample[], column: OwnColumn): boolean => all.some((sample) => columnOf(sample) === column);

/** Any till's list has barcodes. Only the store's own files have them beside a slug. */
const hasForeignBarcodes = (all: Sample[]): boolean => has(all, "barcode") && !has(all, "slug");

function hasOnlyExportHeadings(all: Sample[]): boolean {
  return (
    !hasForeignBarcodes(all) &&
    all.every(({ heading }) => heading.text === "" || isExportHeading(heading.folded))
  );
}

export function hasOnlyOwnHeadings(all: Sample[]): boolean {
  return !hasForeignBarcodes(all) && all.every((sample) => sample.heading.text === "" || columnOf(sample));
}

function shaped(pattern: RegExp): Evidence {
  return ({ cells }, all) =>
    cells.some((cell) => pattern.test(cell.slice(0, 300))) ||
    has(all, "stock_stamp") ||
    hasOnlyExportHeadings(all);
}

/** The columns that only a file made for this store has. */
const MARKS: Partial<Record<OwnColumn, Evidence>> = {
  step: shaped(/^[\d.,½¼¾]/),
  max_per_order: shaped(/^\d/),
  parts: shaped(/\S ?[x×*] ?\d|^\d+ ?[x×*] |\|/i),
  tiers: shaped(/^\D*\d[^:=]*[:=]/),
  options(sample, all) {
    const signs = [shaped(/[:=]/)(sample, all), has(all, "family"), hasOnlyOwnHeadings(all)];
    return signs.filter(Boolean).length >= 2;
  },
  stock_stamp: () => true,
};

export function isMark(column: string): boolean {
  return column in MARKS;
}

const marks = (all: Sample[], only?: OwnColumn): boolean =>
  all.some((sample) => {
    const column = columnOf(sample);
    return column && (only ?? column) === column && MARKS[column]?.(sample, all);
  });

const EVIDENCE: Partial<Record<OwnColumn, Evidence>> = {
  ...MARKS,
  unit: ({ cells }, all) =>
    marks(all) || (hasOnlyExportHeadings(all) && (cells.length === 0 || cells.some(unitIn))),
  family: (_, all) => marks(all, "options") || has(all, "stock_stamp"),
  cost: (_, all) => has(all, "stock_stamp") || hasOnlyExportHeadings(all),
};

/** Whether a heading of the store's own means here what it does in an export. */
export function meansOwnColumn(column: OwnColumn, sample: Sample, all: Sample[]): boolean {
  return EVIDENCE[column]?.(sample, all) ?? true;
}
