import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Mark, Marks, Packing, Row, Save } from "./marks.ts";
import {
  isAddedKey,
  isChange,
  lineRow,
  partRows,
  rowsOf,
  seenOfProduct,
  startPacking,
  withMark,
} from "./marks.ts";

/** What a packer is told when the order has moved on. */
export interface News {
  /** One of their own saves moved it. */
  isOwn: boolean;
  changes: AdminOrder["changes"];
  /** The products whose marks no longer hold. */
  dropped: string[];
}

const changeIn = (mark: Mark | undefined): string =>
  JSON.stringify([mark?.weight, mark?.gap, mark?.brought, mark?.isAgreed]);

/** The rows that a saved mark's tick passes to: its own, and those of the line that it brought in. */
function heirsOf(key: string, { brought }: Mark, order: AdminOrder, row: Row | undefined): Row[] {
  const lines = order.products.filter(({ product_id }) => product_id === brought?.product.id);
  const line = brought && (isAddedKey(key) || row?.position === undefined) && lines.pop();
  return [...(row ? [row] : []), ...(line ? [lineRow(line), ...partRows(line)] : [])];
}

/** Moves the marks onto a newer version of the order. With `own`, that save is what made it. */
export function followOrder(
  packing: Packing,
  order: AdminOrder,
  own?: Save,
): { packing: Packing; news: News } {
  const rows = new Map(rowsOf(order).map((row) => [row.key, row]));
  const dropped: string[] = [];
  const ticked: Row[] = [];
  let marks: Marks = {};
  for (const [key, mark] of Object.entries(packing.marks)) {
    if (!mark) continue;
    const row = rows.get(key);
    const seen = isAddedKey(key) ? seenOfProduct(order, Number(key)) : row?.seen;
    const isSaved = own && (!isChange(mark) || changeIn(mark) === changeIn(own.marks[key]));
    if (isSaved) ticked.push(...(mark.isTicked ? heirsOf(key, mark, order, row) : []));
    else if (seen === mark.seen) marks[key] = mark;
    else dropped.push(mark.name);
  }
  for (const row of ticked) marks = withMark(marks, row, { isTicked: true });
  return {
    packing: { ...startPacking(order, marks), chargesExtra: !own && packing.chargesExtra },
    news: { isOwn: Boolean(own), changes: order.changes.slice(packing.changeCount), dropped },
  };
}

/** Keeps only the ticks of rows that had no change. */
export function withoutChanges(packing: Packing): Packing {
  const { version, changeCount, unanswered } = packing;
  const marks = Object.fromEntries(Object.entries(packing.marks).filter(([, mark]) => !isChange(mark)));
  return { version, changeCount, marks, unanswered };
}
