import { isDeepStrictEqual } from "node:util";
import { fitsUnit } from "#domain/catalog/quantity.ts";
import type { Option, Part, SoldAs } from "#domain/catalog/sold-as.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { soldAsMessages as messages } from "./sold-as-messages.ts";
import type { ProductRow } from "./tables.ts";

/** The rules of how a product is sold, for the back office and an import alike. */

declare module "#server/platform/services/services.ts" {
  interface Services {
    /** Those of these products that an open order has, as a line or inside a combo. */
    productsInOpenOrders(db: Db, ids: number[]): Promise<Set<number>>;
  }
}

/** A product as it would be saved. A new one has no id. */
export type Candidate = SoldAs &
  Pick<ProductRow, "name" | "price" | "stock" | "isPublished"> & { id?: number };

/** The rest of the store, as it would be too. */
export interface Around {
  partWithId(id: number): (Candidate & Partial<Pick<ProductRow, "archivedAt">>) | undefined;
  /** The combos that hold the product. */
  combos: Pick<Candidate, "name" | "parts">[];
  /** The other products of its family. */
  relatives: Pick<Candidate, "name" | "options">[];
  isInOpenOrder: boolean;
}

/** `field` is the API's and the file's name for what is at fault. */
export interface Fault {
  field: "unit" | "step" | "stock" | "parts" | "tiers" | "max_per_order" | "options";
  text: Localized;
}

type Rule = (product: Candidate, around: Around, before: Candidate | undefined) => Generator<Fault>;

const unitFaults: Rule = function* (product, { combos, isInOpenOrder }, before) {
  const { unit, step, stock, maxPerOrder } = product;
  const name = product.name.es;
  if (before && unit !== before.unit) {
    if (isInOpenOrder) yield { field: "unit", text: messages.unitInOpenOrder(name) };
    const names = combos.map((combo) => combo.name.es);
    if (names.length > 0) yield { field: "unit", text: messages.unitInCombo(name, names) };
  }
  const quantities = [
    ["step", step],
    ["stock", stock],
    ["max_per_order", maxPerOrder],
  ] as const;
  for (const [field, quantity] of quantities)
    if (quantity !== null && !fitsUnit(quantity, unit))
      yield { field, text: messages.notWhole(name, quantity) };
  if (maxPerOrder === null) return;
  if (maxPerOrder < step) yield { field: "max_per_order", text: messages.maxUnderStep(name, step, unit) };
  for (const combo of combos)
    if (combo.parts.some(({ productId, quantity }) => productId === product.id && quantity > maxPerOrder))
      yield { field: "max_per_order", text: messages.partOverMax(combo.name.es, name, maxPerOrder, unit) };
};

function partFault(combo: Candidate, { productId, quantity }: Part, around: Around): Localized | undefined {
  const name = combo.name.es;
  const part = productId === combo.id ? { ...combo, archivedAt: null } : around.partWithId(productId);
  if (!part) return messages.unknownPart(name, String(productId));
  const partName = part.name.es;
  if (isCombo(part)) return messages.comboInCombo(name, partName);
  if (combo.parts.filter((other) => other.productId === productId).length > 1)
    return messages.repeatedPart(name, partName);
  if (!fitsUnit(quantity, part.unit)) return messages.notWhole(partName, quantity);
  if (part.maxPerOrder !== null && quantity > part.maxPerOrder)
    return messages.partOverMax(name, partName, part.maxPerOrder, part.unit);
  return part.archivedAt && combo.isPublished ? messages.archivedPart(name, partName) : undefined;
}

const comboFaults: Rule = function* (product, around) {
  if (!isCombo(product)) return;
  const name = product.name.es;
  if (product.unit !== "each") yield { field: "unit", text: messages.weighedCombo(name) };
  for (const outer of around.combos)
    yield { field: "parts", text: messages.comboInCombo(outer.name.es, name) };
  for (const part of product.parts) {
    const text = partFault(product, part, around);
    if (text) yield { field: "parts", text };
  }
  if (product.stock !== null) yield { field: "stock", text: messages.comboWithStock(name) };
};

/** Tiers that stay as they were are not judged again: a price cut below one only makes it lose. */
const tierFaults: Rule = function* ({ name, unit, step, price, tiers }, _, before) {
  if (isDeepStrictEqual(tiers, before?.tiers) && unit === before?.unit && step === before.step) return;
  for (const [place, tier] of tiers.entries()) {
    const last = tiers[place - 1] ?? { from: step, price };
    if (!fitsUnit(tier.from, unit)) yield { field: "tiers", text: messages.notWhole(name.es, tier.from) };
    if (tier.from <= last.from)
      yield { field: "tiers", text: messages.tierTooEarly(name.es, tier.from, last.from) };
    if (tier.price <= 0 || tier.price >= last.price)
      yield { field: "tiers", text: messages.tierRises(name.es, tier, last.price) };
  }
};

/** The same for two lists of options that differ only in order, case or accents. */
export function optionsKey(options: Option[]): string {
  const key = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return JSON.stringify(options.map(({ name, value }) => [key(name), key(value)]).sort());
}

const variantFaults: Rule = function* ({ name, family, options }, { relatives }) {
  if (options.length === 0) return;
  if (family === null) yield { field: "options", text: messages.optionsWithoutFamily(name.es) };
  const names = options.map((option) => option.name.toLowerCase());
  const repeated = options.find((option, place) => names.indexOf(option.name.toLowerCase()) < place);
  if (repeated) yield { field: "options", text: messages.repeatedOption(name.es, repeated.name) };
  const key = optionsKey(options);
  const twin = relatives.find((other) => optionsKey(other.options) === key);
  if (twin) yield { field: "options", text: messages.sameOptions(name.es, twin.name.es) };
};

/** The first rule that the product would break. Its tiers are in the order of their quantities. */
export function soldAsFault(product: Candidate, around: Around, before?: Candidate): Fault | undefined {
  for (const rule of [comboFaults, unitFaults, tierFaults, variantFaults])
    for (const fault of rule(product, around, before)) return fault;
  return undefined;
}
