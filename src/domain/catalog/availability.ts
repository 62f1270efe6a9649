import { asDemandLine, type Demand, takenBy } from "./demand.ts";
import { floorToStep, ONE, type Quantity } from "./quantity.ts";
import { isCombo, type Part } from "./sold-as.ts";

interface Limited {
  id: number;
  /** Null when it is not counted. */
  stock: Quantity | null;
  maxPerOrder: Quantity | null;
}

/** A product with its parts' own rows. */
export interface Orderable<Row extends Limited = Limited> extends Limited {
  isPublished: boolean;
  step: Quantity;
  parts: Part[];
  contents: { product: Row; quantity: Quantity }[];
}

/** The most of a product that can be added to an order, and what sets that limit. */
export interface Room<Row> {
  available: Quantity;
  limit: "stock" | "maxPerOrder";
  /** The product itself, or one of its parts. */
  cause: Row;
}

export const PROBLEM_KINDS = ["gone", "sold_out", "too_few", "over_max", "off_step"] as const;

export interface Problem<Row> {
  kind: (typeof PROBLEM_KINDS)[number];
  /** A quantity that could be bought instead, or 0. */
  available: Quantity;
  cause: Row;
  /** The order's other lines have some of `cause`. */
  isShared: boolean;
}

const NOTHING: Demand = new Map();

/** How many times `each` fits in `total`, as a quantity. */
const timesIn = (total: Quantity, each: Quantity): Quantity => Math.floor((Math.max(0, total) * ONE) / each);

/** A combo is available as often as its scarcest counted part allows. Null when none is counted. */
export function comboStock(contents: Orderable["contents"]): Quantity | null {
  const times = contents.flatMap(({ product, quantity }) =>
    product.stock === null ? [] : floorToStep(timesIn(product.stock, quantity), ONE),
  );
  return times.length > 0 ? Math.min(...times) : null;
}

/** Undefined when nothing limits the product. `taken` is what the order's other lines have: see `takenBy`. */
export function roomBeside<Row extends Limited>(
  product: Row & Orderable<Row>,
  taken: Demand = NOTHING,
  limits: Room<Row>["limit"][] = ["stock", "maxPerOrder"],
): Room<Row> | undefined {
  let least: Room<Row> | undefined;
  // The parts go first, so that in a tie the part is named and not its combo.
  for (const { product: cause, quantity } of [...product.contents, { product, quantity: ONE }]) {
    for (const limit of limits) {
      const total = cause[limit];
      if (total === null) continue;
      const available = floorToStep(timesIn(total - (taken.get(cause.id) ?? 0), quantity), product.step);
      if (!least || available < least.available) least = { available, limit, cause };
    }
  }
  return least;
}

/** Why that quantity cannot be bought beside what is `taken`, if it cannot. */
export function lineProblem<Row extends Limited>(
  { product, quantity }: { product: Row & Orderable<Row>; quantity: Quantity },
  taken: Demand = NOTHING,
): Problem<Row> | undefined {
  if (!product.isPublished) return { kind: "gone", available: 0, cause: product, isShared: false };
  const room = roomBeside<Row>(product, taken);
  if (room && Math.max(quantity, product.step) > room.available) {
    const { available, limit, cause } = room;
    const isShared = taken.has(cause.id);
    const kind = limit === "maxPerOrder" ? "over_max" : available > 0 || isShared ? "too_few" : "sold_out";
    return { kind, available, cause, isShared };
  }
  if (quantity % product.step === 0) return undefined;
  const available = Math.max(product.step, floorToStep(quantity, product.step));
  return { kind: "off_step", available, cause: product, isShared: false };
}

/**
 * Each line's problem, when the lines are bought together. Combos are served first, so a part that runs short
 * is missed on its own line. A line with a problem takes nothing.
 */
export function problemsOf<
  Row extends Limited,
  Line extends { product: Row & Orderable<Row>; quantity: Quantity },
>(lines: Line[]): Map<Line, Problem<Row>> {
  const problems = new Map<Line, Problem<Row>>();
  const taken: Demand = new Map();
  for (const line of lines.toSorted((a, b) => Number(isCombo(b.product)) - Number(isCombo(a.product)))) {
    const problem = lineProblem<Row>(line, taken);
    if (problem) problems.set(line, problem);
    else
      for (const [id, quantity] of takenBy([asDemandLine(line)]))
        taken.set(id, (taken.get(id) ?? 0) + quantity);
  }
  return problems;
}
