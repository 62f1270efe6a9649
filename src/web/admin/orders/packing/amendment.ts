import type { OrderChange } from "#contract/admin/amendments.ts";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { readDecimal, toThousandths } from "#domain/catalog/quantity.ts";
import { lineTotal } from "#domain/money/money.ts";
import { shownTotal } from "#domain/money/shown-price.ts";
import { isOverweight } from "#domain/orders/amendment.ts";
import { MAX_QUANTITY } from "#domain/store/limits.ts";
import { isPaidInFull } from "../bill.ts";
import { addedMarks, type Mark, type Packing, type Row, shownRows } from "./marks.ts";

/** Turns a packer's marks into an amendment's changes, and finds what must be settled before it is saved. */

/** NaN unless it is a quantity of that unit. Scales show "1,250" for a kilo and a quarter. */
export function readQuantity(typed: string, unit: Row["unit"]): number {
  const quantity = readDecimal(unit ? typed.replace(",", ".").replace(/\.\s*$/, "") : typed);
  return quantity <= MAX_QUANTITY && (unit || Number.isInteger(quantity)) ? quantity : Number.NaN;
}

/** Probably a slip of the finger, or the weight of two combos together. */
export function isFarOff(weight: number, ordered: number): boolean {
  return weight < ordered / 2 || weight > ordered * 1.5;
}

/** With a `badWeight` or a `badCount` there is no total to show. */
export type Fault = "badWeight" | "badCount" | "noWeight" | "notAgreed";

export interface Entry {
  key: string;
  /** Of the product that the fault is about. */
  name: string;
  change?: OrderChange;
  fault?: Fault;
  /** Why the buyer's agreement matters. */
  asks?: "overweight" | "dearer";
}

/** A weighed product that joins the order is stored as weighed, so a proposal only serves for the preview. */
function readBrought({ product, typed }: NonNullable<Mark["brought"]>): { quantity: number; fault?: Fault } {
  if (product.unit && !typed?.trim()) return { quantity: product.quantity, fault: "noWeight" };
  const quantity = readQuantity(typed ?? String(product.quantity), product.unit);
  return quantity > 0 ? { quantity } : { quantity, fault: product.unit ? "badWeight" : "badCount" };
}

type Outcome = Partial<Omit<Entry, "key">>;

function substitution({ line, position }: Row, { gap, brought, isAgreed }: Mark): Outcome | undefined {
  if (!gap || !brought) return undefined;
  const { product } = brought;
  const { quantity, fault } = readBrought(brought);
  const change = { line_id: line.id, product_id: product.id, quantity, restock: gap.restocks };
  if (position !== undefined)
    return { name: product.name, fault, change: { kind: "part", position, ...change } };
  const replaced = line.calculatedPrice - lineTotal(line.unitPrice, toThousandths(gap.keep));
  const isDearer = quantity > 0 && shownTotal({ product, quantity }) > replaced;
  return {
    name: product.name,
    fault,
    asks: isDearer ? "dearer" : undefined,
    change: { kind: "substitute", ...change, keep: gap.keep, buyer_agreed: isDearer && Boolean(isAgreed) },
  };
}

function leavingOut({ line, position }: Row, { gap }: Mark): Outcome | undefined {
  if (!gap) return undefined;
  const change = { line_id: line.id, quantity: gap.keep, restock: gap.restocks };
  return position === undefined
    ? { change: { kind: "quantity", ...change, already_refunded: gap.wasRefunded } }
    : { change: { kind: "part", position, product_id: undefined, ...change } };
}

function weighing(
  { line, position, unit }: Row,
  { weight, isAgreed }: Mark,
  waivesRise: boolean,
): Outcome | undefined {
  if (!weight?.trim()) return undefined;
  const quantity = readQuantity(weight, unit);
  if (!(quantity > 0)) return { fault: "badWeight" };
  if (position !== undefined)
    return { change: { kind: "part", line_id: line.id, position, product_id: undefined, quantity } };
  const isOver = isOverweight(toThousandths(quantity), toThousandths(line.agreed_quantity));
  const asks = isOver && quantity > line.quantity && !waivesRise;
  return {
    asks: asks ? "overweight" : undefined,
    fault: asks && !isAgreed ? "notAgreed" : undefined,
    // The preview gives the total that the buyer is to be asked about. The fault keeps it from being saved.
    change: { kind: "quantity", line_id: line.id, quantity, buyer_agreed: asks },
  };
}

/** A combo's own change goes before those of its parts. */
export function entriesOf(order: AdminOrder, { marks, chargesExtra }: Packing): Entry[] {
  const waivesRise = isPaidInFull(order) && !chargesExtra;
  const ofRows = order.products
    .flatMap((line) => shownRows(line, marks))
    .flatMap((row): Entry[] => {
      const mark = marks[row.key];
      const outcome =
        mark && (substitution(row, mark) ?? leavingOut(row, mark) ?? weighing(row, mark, waivesRise));
      return outcome ? [{ key: row.key, name: row.name, ...outcome }] : [];
    });
  const added = addedMarks(marks).map(([key, { name, brought }]): Entry => {
    const { quantity, fault } = readBrought(brought);
    return { key, name, fault, change: { kind: "add", product_id: brought.product.id, quantity } };
  });
  return [...ofRows, ...added];
}

/** Undefined while there is nothing to save, or a quantity cannot be read. */
export function changesOf(entries: Entry[]): OrderChange[] | undefined {
  const isUnreadable = entries.some(({ fault }) => fault === "badWeight" || fault === "badCount");
  return entries.length === 0 || isUnreadable ? undefined : entries.flatMap(({ change }) => change ?? []);
}
