import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Substitute } from "#contract/admin/packing.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import type { Amendment } from "../api.ts";

/** The rows of the packing list, and what a packer has noted on them. Quantities are decimals, as in the API. */

export type Line = AdminOrder["products"][number];

/** A line, or a part of a combo. A part's quantity is for one combo. */
export interface Row extends Pick<Line, "name" | "quantity" | "unit" | "image"> {
  key: string;
  line: Line;
  /** In the line's `parts`. */
  position?: number;
  /** Changes when a mark made on the row may no longer hold. */
  seen: string;
}

export interface Mark extends Pick<Row, "name" | "seen"> {
  isTicked?: boolean;
  /** As typed. */
  weight?: string;
  /** Set when some of it is missing. `keep` is how much is there. */
  gap?: { keep: number; restocks: boolean; wasRefunded: boolean };
  /** A substitute, or an added product. Its quantity is the proposed one until another is typed. */
  brought?: { product: Substitute; typed?: string };
  isAgreed?: boolean;
}

/** By the row's key, or by `addedKey`. */
export type Marks = Record<string, Mark | undefined>;

/** A save, with the marks that it was made from. */
export interface Save {
  key: string;
  body: Amendment;
  marks: Marks;
}

export interface Packing {
  /** Of the order that the marks were made on, and how many changes it had had. */
  version: string;
  changeCount: number;
  marks: Marks;
  chargesExtra?: boolean;
  /** The shortages that the packer said to correct. Any other is asked about again. */
  correctedStock?: string;
  /** Any one of these may have been stored. */
  unanswered: Save[];
}

export function startPacking({ version, changes }: AdminOrder, marks: Marks = {}): Packing {
  return { version, changeCount: changes.length, marks, unanswered: [] };
}

export function lineRow(line: Line): Row {
  const { id, name, quantity, unit, image, is_estimate } = line;
  return { key: String(id), line, name, quantity, unit, image, seen: `${quantity} ${Boolean(is_estimate)}` };
}

export function partRows(line: Line): Row[] {
  return (line.parts ?? []).flatMap(({ name, quantity, unit, image, product_id }, position) => {
    const seen = `${line.quantity} ${quantity} ${product_id}`;
    return quantity > 0
      ? { key: `${line.id}.${position}`, line, position, name, quantity, unit, image, seen }
      : [];
  });
}

export function rowsOf(order: AdminOrder): Row[] {
  return order.products.flatMap((line) => [lineRow(line), ...partRows(line)]);
}

export const addedKey = (productId: number): string => `+${productId}`;
export const isAddedKey = (key: string): boolean => key.startsWith("+");

/** An added product's `seen`: if the order gains some of it meanwhile, someone else has added it. */
export function seenOfProduct(order: AdminOrder, productId: number): string {
  const lines = order.products.filter(({ product_id }) => product_id === productId);
  return String(lines.reduce((sum, { quantity }) => sum + toThousandths(quantity), 0));
}

export function addedMarks(marks: Marks): [key: string, mark: Mark & Required<Pick<Mark, "brought">>][] {
  return Object.entries(marks).flatMap(([key, mark]) =>
    isAddedKey(key) && mark?.brought ? [[key, { ...mark, brought: mark.brought }]] : [],
  );
}

/** How much of a line stays in the order. */
export function keptOf(line: Line, marks: Marks): number {
  return marks[line.id]?.gap?.keep ?? line.quantity;
}

/** A line's rows, without the parts of a combo that is taken off whole. */
export function shownRows(line: Line, marks: Marks): Row[] {
  return [lineRow(line), ...(keptOf(line, marks) > 0 ? partRows(line) : [])];
}

/** A combo is packed part by part, so its own row counts only for what replaces it. */
export function rowsToTick(line: Line, marks: Marks): Row[] {
  const rows = shownRows(line, marks);
  return rows.length > 1 && !marks[line.id]?.brought ? rows.slice(1) : rows;
}

export function progressOf(order: AdminOrder, marks: Marks): { done: number; all: number } {
  const keys = [
    ...order.products.flatMap((line) => rowsToTick(line, marks)).map(({ key }) => key),
    ...addedMarks(marks).map(([key]) => key),
  ];
  return { done: keys.filter((key) => marks[key]?.isTicked).length, all: keys.length };
}

/** Whether it holds more than a tick. */
export function isChange(mark: Mark | undefined): boolean {
  return Boolean(mark?.weight?.trim() || mark?.gap || mark?.brought);
}

export function withMark(
  marks: Marks,
  { key, name, seen }: Pick<Row, "key" | "name" | "seen">,
  edit: Partial<Mark>,
): Marks {
  const mark = { name, seen, ...marks[key], ...edit };
  const isBlank = !mark.isTicked && !mark.weight && !isChange(mark);
  return { ...marks, [key]: isBlank ? undefined : mark };
}

export const UNDONE: Partial<Mark> = {
  isTicked: false,
  weight: undefined,
  gap: undefined,
  brought: undefined,
  isAgreed: undefined,
};
