import type { Gap } from "#contract/basket-reminders.ts";
import { fromThousandths, roundToStep, weightUnit } from "#domain/catalog/quantity.ts";
import { shelfPrice } from "#domain/money/pricing.ts";
import { shownTotal } from "#domain/money/shown-price.ts";
import { substituteQuantity } from "#domain/orders/substitutes.ts";
import { BASKET_REPLACEMENTS, MAX_CART_LINES } from "#domain/store/limits.ts";
import { roomFor } from "#server/catalog/inventory/availability.ts";
import { productsById, type Sellable } from "#server/catalog/products/sellable.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import { similarTo } from "#server/catalog/shelf/similar.ts";
import type { Shelf } from "#server/catalog/shelf/snapshot.ts";
import type { OrderLineRow, OrderRow } from "#server/orders/records/tables.ts";
import { readLines } from "#server/orders/views/parts.ts";
import type { Db } from "#server/platform/database/database.ts";
import { type CartLine, newCartLine } from "../cart/lines.ts";
import { askedFor, refill } from "../order-history/reorder.ts";

/** What can be had today of an order's lines, and what could stand in for the rest. */

export interface Goods {
  lines: CartLine[];
  gaps: Gap[];
  reductions: string[];
}

interface Missing {
  line: OrderLineRow;
  /** Undefined once it has been deleted. */
  product: Sellable | undefined;
  message: string;
}

/** The best first, each in as much as is left beside `lines`. */
async function replacementsFor(
  db: Db,
  { catalog, terms }: Shelf,
  { line, product }: Missing,
  lines: CartLine[],
): Promise<(CartLine & { isSame: boolean })[]> {
  if (lines.length >= MAX_CART_LINES) return [];
  const wanted = 2 * BASKET_REPLACEMENTS;
  const { same, others } = similarTo(catalog, { name: line.name.es, product, isPart: false }, wanted);
  const candidates = [...same, ...others]
    .filter(({ id }) => !lines.some((each) => each.product.id === id))
    .slice(0, wanted);
  // The shelf knows only whether a product is sold out.
  const counted = await productsById(
    db,
    candidates.map(({ id }) => id),
  );
  const missing = { name: line.name.es, unit: line.unit, quantity: line.quantity };
  const options = candidates.flatMap((onShelf) => {
    const other = counted.get(onShelf.id);
    if (!other) return [];
    const isSame = same.has(onShelf);
    const price = shelfPrice(other, terms);
    const equivalent = substituteQuantity(
      // The order's own price may be in another currency, at an old rate.
      { ...missing, price: product ? shelfPrice(product, terms) : price },
      { name: other.name.es, unit: other.unit, step: other.step, price },
      isSame,
    );
    const quantity = Math.min(roundToStep(equivalent, other.step), roomFor(other, lines));
    return quantity > 0 ? [{ ...newCartLine(other, quantity, terms), isSame }] : [];
  });
  return options.slice(0, BASKET_REPLACEMENTS);
}

function presentOption(line: CartLine, { terms }: Shelf): Gap["options"][number] {
  const product = presentSummary(line.product, terms);
  const quantity = fromThousandths(line.quantity);
  const unit = weightUnit(line.product.unit);
  return {
    product_id: product.id,
    name: product.name,
    quantity,
    unit,
    total: shownTotal({ product, quantity }),
  };
}

/** `swaps` has the buyer's choices, as `12:45,13:0`. One that can no longer be had leaves its line out. */
export async function goodsToday(db: Db, shelf: Shelf, order: OrderRow, swaps = ""): Promise<Goods> {
  const asked = askedFor((await readLines(db, [order.id]))(order.id));
  const found = await productsById(
    db,
    asked.flatMap(({ productId }) => productId ?? []),
  );
  const goods: Goods = { lines: [], gaps: [], reductions: [] };
  const missing: Missing[] = [];
  for (const line of asked) {
    const product = found.get(line.productId ?? 0);
    const { quantity, shortage } = refill(line, product, goods.lines, shelf.terms.language);
    if (product && quantity > 0) goods.lines.push(newCartLine(product, quantity, shelf.terms));
    if (shortage && quantity > 0) goods.reductions.push(shortage.message);
    else if (shortage) missing.push({ line, product, message: shortage.message });
  }

  const choices = new Map(swaps.split(",").map((swap) => [Number.parseInt(swap, 10), swap.split(":")[1]]));
  for (const gap of missing) {
    const options = await replacementsFor(db, shelf, gap, goods.lines);
    const choice = choices.get(gap.line.id);
    const chosen = options.find(({ product, isSame }) => (choice ? String(product.id) === choice : isSame));
    if (chosen) goods.lines.push(chosen);
    goods.gaps.push({
      line_id: gap.line.id,
      message: gap.message,
      options: options.map((option) => presentOption(option, shelf)),
      chosen: chosen?.product.id ?? 0,
    });
  }
  return goods;
}
