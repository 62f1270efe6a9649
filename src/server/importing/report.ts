import type { RowChange } from "./changes.ts";
import type { Remark, Remarks } from "./draft.ts";
import { cellMessages } from "./messages.ts";

export interface ImportReport extends Remarks {
  /** False for a preview, and for a file that was refused, whose counts are zero. The store is as it was. */
  applied: boolean;
  /** The code of the currency that the prices were read in. */
  currency: string;
  created: number;
  changed: number;
  unchanged: number;
  /** The rows that create or change a product. */
  changes: RowChange[];
  /** The rows whose stock was left as it is, though their cell says otherwise: the merchant did not change it. */
  kept: Remark[];
  /** A workbook's sheets, when one has to be chosen. */
  sheets: string[];
  /** Distinct addresses. Shoppers do not see a picture until it is fetched. */
  pictures: { fetched: number; notFetched: number };
}

export function canImport(
  { created, changed, unchanged, refusals }: ImportReport,
  skipBadRows = false,
): boolean {
  return refusals.length === 0 || (skipBadRows && created + changed + unchanged > 0);
}

export function needsDecimalMark({ refusals }: ImportReport): boolean {
  return refusals.some(({ cause }) => cause === cellMessages.ambiguousNumber);
}
