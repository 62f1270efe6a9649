import { isDeepStrictEqual } from "node:util";
import { fitsUnit } from "#domain/catalog/quantity.ts";
import type { SoldAs } from "#domain/catalog/sold-as.ts";
import { MAX_PRICE } from "#domain/store/limits.ts";
import {
  type Candidate,
  type Fault,
  optionsKey,
  soldAsFault,
} from "#server/catalog/products/sold-as-faults.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { goodsMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";
import type { Links } from "./goods.ts";
import { isPlain } from "./goods.ts";
import { plannedId } from "./parts.ts";
import type { PlannedProduct } from "./plan.ts";

/**
 * Judges each row against the store as the whole file would leave it. A refused row leaves its product as it was,
 * which may in turn refuse the combos that hold it, or a variant that meant to take its options.
 */

type Product = Candidate & Pick<ProductRow, "archivedAt"> & { id: number };

/** A change of the other fields cannot break a rule, so a price cut is never refused for an older fault. */
const JUDGED = new Set("unit step parts tiers maxPerOrder family options stock isPublished".split(" "));

function variantKey({ family, options }: SoldAs): string | undefined {
  return family && options.length > 0 ? `${family}\n${optionsKey(options)}` : undefined;
}

function addTo<Key, Value>(index: Map<Key, Set<Value>>, key: Key | undefined, value: Value): void {
  if (key !== undefined) index.set(key, (index.get(key) ?? new Set()).add(value));
}

/** The store's products, as the rows that still stand would leave them. */
class Outcome {
  readonly #products = new Map<number, Product>();
  readonly #holders = new Map<number, Set<Product>>();
  readonly #twins = new Map<string, Set<Product>>();

  get(id: number): Product | undefined {
    return this.#products.get(id);
  }

  holdersOf(id: number): Product[] {
    return [...(this.#holders.get(id) ?? [])];
  }

  /** The products of its family that have its options, itself included. */
  twinsOf(product: SoldAs): Iterable<Product> {
    return this.#twins.get(variantKey(product) ?? "") ?? [];
  }

  set(id: number, product: Product | undefined): void {
    const old = this.#products.get(id);
    if (old) {
      for (const { productId } of old.parts) this.#holders.get(productId)?.delete(old);
      this.#twins.get(variantKey(old) ?? "")?.delete(old);
      this.#products.delete(id);
    }
    if (!product) return;
    this.#products.set(id, product);
    for (const { productId } of product.parts) addTo(this.#holders, productId, product);
    addTo(this.#twins, variantKey(product), product);
  }
}

function asProduct({ draft, before, after }: PlannedProduct): Product {
  const archivedAt = after.isPublished ? null : (before?.archivedAt ?? null);
  return { ...after, id: plannedId(draft.row, before), archivedAt };
}

function needsJudging({ draft, before, after, changedFields }: PlannedProduct, links: Links): boolean {
  if ("fault" in (links.parts.get(draft) ?? {})) return true;
  const staysPlain = isPlain(after) && isPlain(before ?? after) && fitsUnit(after.stock ?? 0, "each");
  return !staysPlain && changedFields.some((field) => JUDGED.has(field));
}

function isNewVariant({ before, after }: PlannedProduct): boolean {
  return after.options.length > 0 && variantKey(after) !== (before && variantKey(before));
}

interface Store {
  known: ProductRow[];
  links: Links;
  inOpenOrders: Set<number>;
}

/** `isUngrouped` is for another program's variant whose options cannot be: it is imported without them. */
export type RowFault = Fault & { isUngrouped?: boolean };

/** By row number. */
export async function findFaults(planned: PlannedProduct[], store: Store): Promise<Map<number, RowFault>> {
  const faults = new Map<number, RowFault>();
  const rows = new Map<number, PlannedProduct>();
  for await (const row of paced(planned))
    if (needsJudging(row, store.links)) rows.set(plannedId(row.draft.row, row.before), row);
  if (rows.size === 0) return faults;

  const outcome = new Outcome();
  const stored = new Map(store.known.map((product) => [product.id, product]));
  for await (const product of paced(store.known)) outcome.set(product.id, product);
  const changed = planned.filter((row) => row.outcome !== "unchanged");
  for await (const row of paced([
    ...changed.filter((row) => !isNewVariant(row)),
    ...changed.filter(isNewVariant),
  ]))
    outcome.set(plannedId(row.draft.row, row.before), asProduct(row));
  const refusedRows = new Map<number, { row: number; name: string }>();

  function faultOf(product: Product, { draft, before }: PlannedProduct): Fault | undefined {
    const found = store.links.parts.get(draft);
    if (found && "fault" in found) return { field: "parts", text: found.fault };
    for (const part of product.parts) {
      const refused = refusedRows.get(part.productId);
      if (refused && !before?.parts.some((held) => isDeepStrictEqual(held, part)))
        return {
          field: "parts",
          text: goodsMessages.refusedPart(product.name.es, refused.name, refused.row),
        };
    }
    // A combo that the file gives this part answers for that itself.
    const combos = outcome
      .holdersOf(product.id)
      .filter(({ id }) => stored.get(id)?.parts.some(({ productId }) => productId === product.id));
    // Of two with the same options, the one that had them keeps them, or else the earlier in the file.
    const [first, second] = outcome.twinsOf(product);
    const twin = first === product ? second && !rows.has(second.id) && second : first;
    const around = {
      partWithId: (id: number) => outcome.get(id),
      combos,
      relatives: twin ? [twin] : [],
      isInOpenOrder: store.inOpenOrders.has(product.id),
    };
    // The store that exported a product may have cut its price below its tiers.
    const isMoved = !before && draft.stamp && draft.slug;
    return soldAsFault(isMoved ? { ...product, price: MAX_PRICE } : product, around, before);
  }

  // Parts go first, so that a combo is not blamed for a change to its part that is refused anyway.
  const isPart = (id: number): boolean => outcome.holdersOf(id).length > 0;
  const ids = [...rows.keys()];
  for (let waiting = [...ids.filter(isPart), ...ids.filter((id) => !isPart(id))]; waiting.length > 0; ) {
    const touched = new Set<number>();
    for await (const id of paced(waiting)) {
      const [row, product] = [rows.get(id), outcome.get(id)];
      const fault = row && product && faultOf(product, row);
      if (!fault) continue;
      const { draft, before } = row;
      if (fault.field === "options" && draft.parent && !faults.has(draft.row)) {
        faults.set(draft.row, { ...fault, isUngrouped: true });
        outcome.set(id, { ...product, options: [] });
        continue;
      }
      faults.set(draft.row, fault);
      refusedRows.set(id, { row: draft.row, name: product.name.es });
      rows.delete(id);
      outcome.set(id, before);
      for (const other of outcome.holdersOf(id)) touched.add(other.id);
      for (const { productId } of before?.parts ?? []) touched.add(productId);
      for (const other of before ? outcome.twinsOf(before) : []) touched.add(other.id);
    }
    waiting = [...touched];
  }
  return faults;
}
