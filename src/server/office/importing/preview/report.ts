import type { Remark, Remarks } from "../common/draft.ts";
import type { Layout } from "../common/layout.ts";
import { cellMessages } from "../common/messages.ts";
import type { RowChange } from "./changes.ts";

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
  layout?: Layout;
  /** Choosing the columns may settle the refusals. */
  needsColumns: boolean;
  /** Skipping the bad rows would leave some. */
  hasGoodRows: boolean;
  /** Distinct addresses. Shoppers do not see a picture until it is fetched. */
  pictures: { fetched: number; notFetched: number };
}

export function canImport({ hasGoodRows, refusals }: ImportReport, skipBadRows = false): boolean {
  return hasGoodRows && (skipBadRows || refusals.length === 0);
}

export function needsDecimalMark({ refusals }: ImportReport): boolean {
  return refusals.some(({ cause }) => cause === cellMessages.ambiguousNumber);
}
