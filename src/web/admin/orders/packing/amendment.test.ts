import { describe, expect, test } from "vitest";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Substitute } from "#contract/admin/packing.ts";
import { billOf, isPaidInFull } from "../bill.ts";
import { changesOf, entriesOf, isFarOff, readQuantity } from "./amendment.ts";
import { followOrder } from "./follow-order.ts";
import { type Line, type Mark, type Marks, progressOf, rowsOf, startPacking, withMark } from "./marks.ts";

const line = (
  id: number,
  name: string,
  quantity: number,
  unitPrice: number,
  more: Partial<Line> = {},
): Line => ({
  ...{ id, name, quantity, unitPrice, product_id: id * 10, agreed_quantity: quantity },
  ...{ calculatedPrice: quantity * unitPrice, calculatedPriceFormatted: "", ...more },
});
const pork = line(1, "Cerdo", 4, 240, { unit: "lb", is_estimate: true });
const oil = line(2, "Aceite", 3, 300);
const parts = [
  { name: "Arroz", quantity: 2, product_id: 7 },
  { name: "Sal", quantity: 1, product_id: 8 },
];
const combo = line(3, "Combo", 2, 1000, { parts });
const sunflower: Substitute = {
  ...{ id: 90, name: "Girasol", is_similar: true, stock: null, quantity: 2 },
  ...{ computed_price: 400, tiers: [{ from: 3, price: 200 }] },
};

/** Has only what packing reads. */
function orderOf(products: Line[], more: Partial<AdminOrder> = {}): AdminOrder {
  const money = { total: 3860, paid: 0, reported_amount: 0, waived: 0, status: { code: "confirmed" } };
  return { version: "a", changes: [], products, ...money, ...more } as AdminOrder;
}
const order = orderOf([pork, oil, combo]);

function marksOf(edits: Record<string, Partial<Mark>>): Marks {
  const rowOf = (key: string) =>
    rowsOf(order).find((row) => row.key === key) ?? { key, name: "Girasol", seen: "0" };
  return Object.entries(edits).reduce((marks, [key, edit]) => withMark(marks, rowOf(key), edit), {});
}
const gap = (keep: number) => ({ keep, restocks: false, wasRefunded: false });
const entries = (edits: Record<string, Partial<Mark>>, of = order, chargesExtra = false) =>
  entriesOf(of, { ...startPacking(of, marksOf(edits)), chargesExtra });

test("a weight takes a point or a comma, and a count is whole", () => {
  expect(["4,2", "4.2", "1,250", "4,", " .5"].map((typed) => readQuantity(typed, "kg"))).toEqual([
    4.2, 4.2, 1.25, 4, 0.5,
  ]);
  for (const typed of ["4.2.1", "-1", "1.2345", "10000", "dos"]) expect(readQuantity(typed, "kg")).toBeNaN();
  for (const typed of ["2.5", "1,000"]) expect(readQuantity(typed, undefined)).toBeNaN();
});

test("a weight is doubted when it is that of two combos, or has lost a digit", () => {
  expect([6.9, 7, 35, 0.35, 3.2, 3.9].filter((weight) => isFarOff(weight, 3.5))).toEqual([6.9, 7, 35, 0.35]);
});

describe("the buyer's agreement", () => {
  test("is needed past 10% over, unless the extra is waived", () => {
    const paid = orderOf([pork], { paid: 3860 });
    expect(entries({ 1: { weight: "4,4" } })).toMatchObject([{ asks: undefined, fault: undefined }]);
    expect(entries({ 1: { weight: "4,5" } })).toMatchObject([{ asks: "overweight", fault: "notAgreed" }]);
    expect(entries({ 1: { weight: "4,5", isAgreed: true } })).toMatchObject([{ fault: undefined }]);
    expect(entries({ 1: { weight: "4,5" } }, paid)).toMatchObject([
      { asks: undefined, change: { buyer_agreed: false } },
    ]);
    expect(entries({ 1: { weight: "4,5" } }, paid, true)).toMatchObject([{ fault: "notAgreed" }]);
  });

  test("is offered for a substitute that costs more than the units it replaces, at its tier", () => {
    const swap = (typed: string) =>
      entries({ 2: { gap: gap(1), brought: { product: sunflower, typed }, isAgreed: true } });
    expect(swap("2")).toMatchObject([
      { asks: "dearer", change: { keep: 1, restock: false, buyer_agreed: true } },
    ]);
    expect(swap("3")).toMatchObject([{ asks: undefined, change: { buyer_agreed: false } }]);
  });
});

test("a weighed product that is added must be weighed, and an unreadable quantity gives no changes", () => {
  const cheese = { ...sunflower, unit: "lb" as const };
  expect(entries({ "+90": { brought: { product: cheese } } })).toMatchObject([
    { fault: "noWeight", change: { quantity: 2 } },
  ]);
  expect(changesOf(entries({ 1: { weight: "0" }, 2: { gap: gap(0) } }))).toBeUndefined();
});

test("the parts of a combo that is taken off whole are neither changed nor counted", () => {
  const edits = { "3.0": { gap: gap(0) }, 3: { gap: gap(0), isTicked: true } };
  expect(changesOf(entries(edits))).toMatchObject([{ kind: "quantity", line_id: 3, quantity: 0 }]);
  expect([progressOf(order, {}), progressOf(order, marksOf(edits))]).toEqual([
    { done: 0, all: 4 },
    { done: 1, all: 3 },
  ]);
});

test("what is left out says whether it goes back on sale, and whether it was refunded", () => {
  expect(changesOf(entries({ 2: { gap: { ...gap(1), wasRefunded: true } } }))).toEqual([
    { kind: "quantity", line_id: 2, quantity: 1, restock: false, already_refunded: true },
  ]);
});

test("an extra that was waived is not taken for an earlier refund", () => {
  const not_charged = { amount: 48, amountFormatted: "" };
  const paid = orderOf([oil], { paid: 3512, waived: 348, not_charged });
  expect([billOf(paid).waived, isPaidInFull(paid)]).toEqual([300, true]);
});

describe("on a newer order", () => {
  const marks = marksOf({
    1: { weight: "4.2", isTicked: true },
    "3.1": { isTicked: true },
    "+90": { brought: { product: sunflower }, isTicked: true },
  });
  const weighed = { ...pork, quantity: 4.2, is_estimate: undefined };
  const added = line(9, "Girasol", 2, 400);
  const keysOf = (kept: Marks) => Object.keys(kept).sort();

  test("someone else's change drops only the marks that it touches", () => {
    const follow = (products: Line[]) =>
      followOrder(startPacking(order, marks), orderOf(products, { version: "b" }));
    expect(follow([pork, combo]).packing).toMatchObject({ version: "b", marks });
    const { packing, news } = follow([weighed, oil, combo, added]);
    expect([keysOf(packing.marks), news.dropped]).toEqual([["3.1"], ["Cerdo", "Girasol"]]);
  });

  test("a save leaves its ticks, on new lines too, and what was noted after it", () => {
    const since = { ...marks, ...marksOf({ 2: { gap: gap(1) } }) };
    const own = { key: "k", body: { version: "a", changes: [] }, marks };
    const saved = orderOf([weighed, oil, combo, added], { version: "b" });
    const { packing, news } = followOrder(startPacking(order, since), saved, own);
    expect([keysOf(packing.marks), news.dropped]).toEqual([["1", "2", "3.1", "9"], []]);
    expect(changesOf(entriesOf(saved, packing))).toMatchObject([{ line_id: 2, quantity: 1 }]);
  });
});
