import { demandOf, takenBy } from "#domain/catalog/demand.ts";
import { showQuantity } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import { inLanguage } from "#domain/text/language.ts";
import { recordMovement } from "#server/catalog/inventory/adjust.ts";
import { saleMessages } from "#server/catalog/inventory/messages.ts";
import type { ReservedLine } from "#server/catalog/inventory/reservations.ts";
import {
  releaseStock,
  reserveStock,
  restockReturned,
  writeOffStock,
} from "#server/catalog/inventory/reservations.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { productsById, rowsOf } from "#server/catalog/products/sellable.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { OrderLineRow, OrderRow } from "../records/tables.ts";
import { amendMessages } from "./messages.ts";
import type { Amending, Plan } from "./plan.ts";
import { demandChange, productsNamed } from "./plan.ts";

/** The stock's side of an amendment. The products are locked. */

/** Each line's gain or loss of each stocked product. */
function lineChanges(
  before: OrderLineRow[],
  after: OrderLineRow[],
): (ReservedLine & { productId: number })[] {
  return [...new Set([...before, ...after].map(({ id }) => id))].flatMap((id) => {
    const [old, now] = [before, after].map((lines) => lines.find((line) => line.id === id));
    return [...demandChange(old, now)].map(([productId, quantity]) => ({
      id,
      productId,
      quantity,
      parts: [],
    }));
  });
}

/** Before the lines are saved, since a removed line takes its reservations with it. */
export async function giveBack(
  tx: Db,
  orderId: number,
  before: OrderLineRow[],
  plan: Plan,
  { at, isReturn }: { at: Date; isReturn: boolean },
): Promise<void> {
  const losses = lineChanges(before, plan.lines)
    .filter(({ quantity }) => quantity < 0)
    .map((line) => ({ ...line, quantity: -line.quantity }));
  const missing = losses.filter(({ id, productId }) =>
    plan.writtenOff.some((gone) => gone.lineId === id && gone.productId === productId),
  );
  const returned = losses.filter((line) => !missing.includes(line));
  if (missing.length > 0) await writeOffStock(tx, missing);
  if (returned.length > 0) await (isReturn ? restockReturned : releaseStock)(tx, orderId, returned, at);
}

/** What the scales add to a weight may pass a maximum. Nothing else may. */
export function refuseOverMax(
  before: OrderLineRow[],
  after: OrderLineRow[],
  products: Map<number, Sellable>,
  { changes, language }: Amending,
): void {
  const rows = new Map([...products.values()].flatMap(rowsOf).map((row) => [row.id, row]));
  const brought = new Set(
    productsNamed(changes)
      .flatMap((id) => products.get(id) ?? [])
      .flatMap(rowsOf)
      .map((row) => row.id),
  );
  const had = takenBy(before);
  for (const [id, quantity] of takenBy(after)) {
    const product = rows.get(id);
    if (!product?.maxPerOrder || quantity <= Math.max(product.maxPerOrder, had.get(id) ?? 0)) continue;
    if (product.unit !== "each" && !brought.has(id)) continue;
    const max = showQuantity(product.maxPerOrder, product.unit);
    throw fieldRefusal("changes", saleMessages.overMax(inLanguage(product.name, language), max, true));
  }
}

/** With `correctsStock`, what the stock lacks is first added to it, as a correction. */
export async function takeMore(
  tx: Db,
  author: TeamAuthor,
  order: OrderRow,
  [before, after]: [OrderLineRow[], OrderLineRow[]],
  { correctsStock, language }: { correctsStock: boolean; language: Language },
): Promise<void> {
  const gains = lineChanges(before, after).filter(({ quantity }) => quantity > 0);
  if (gains.length === 0) return;
  const needs = demandOf(gains);
  const shortages: Localized[] = [];
  for (const product of (await productsById(tx, [...needs.keys()])).values()) {
    const needed = needs.get(product.id) ?? 0;
    // A product that has become a combo since it was ordered has no stock to take.
    if (product.stock === null || product.stock >= needed || isCombo(product)) continue;
    if (correctsStock) {
      await recordMovement(tx, author, product, needed, { reason: "correction", note: order.reference });
      continue;
    }
    const name = inLanguage(product.name, language);
    shortages.push(
      amendMessages.shortOfStock(
        name,
        showQuantity(needed, product.unit),
        showQuantity(product.stock, product.unit),
      ),
    );
  }
  // Every one is named, since `correct_stock` would correct them all.
  if (shortages[0]) throw new Refusal(422, shortages[0], { fields: { correct_stock: shortages } });
  await reserveStock(tx, order.id, gains, author.at);
}
