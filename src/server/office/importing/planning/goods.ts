import { ONE } from "#domain/catalog/quantity.ts";
import { DEFAULT_STEPS, isCombo, type SoldAs } from "#domain/catalog/sold-as.ts";
import type { Localized } from "#domain/text/language.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { writeOptions } from "../cells/options.ts";
import type { ProductDraft } from "../common/draft.ts";
import { goodsMessages } from "../common/messages.ts";
import { stampsCost } from "../stock/stamp.ts";
import type { FoundParts } from "./parts.ts";

export type Goods = SoldAs & Pick<ProductRow, "cost">;

/** A product that uses none of it. */
export const PLAIN_GOODS: Goods = {
  unit: "each",
  step: ONE,
  parts: [],
  tiers: [],
  maxPerOrder: null,
  family: null,
  options: [],
  cost: null,
};

export function isPlain({ unit, step, parts, tiers, maxPerOrder, family, options }: SoldAs): boolean {
  const hasLists = parts.length + tiers.length + options.length > 0;
  return unit === "each" && step === ONE && maxPerOrder === null && family === null && !hasLists;
}

export interface Links {
  families: Map<ProductDraft, string>;
  parts: Map<ProductDraft, FoundParts>;
}

/** Unlike `??`, it keeps a null: the file emptied that cell. */
export function given<Value>(value: Value | undefined, old: Value): Value {
  return value === undefined ? old : value;
}

/** Lays over a product what its row says of how it is sold, and of its cost. */
export function goodsAfter(
  draft: ProductDraft,
  old: Goods,
  before: ProductRow | undefined,
  links: Links,
): { goods: Goods; caution?: Localized } {
  const unit = draft.unit ?? old.unit;
  const found = links.parts.get(draft);
  const family = draft.family ? (links.families.get(draft) ?? null) : given(draft.family, old.family);
  const options = draft.options ?? (draft.family === null ? [] : old.options);
  const soldAs: SoldAs = {
    unit,
    step: given(draft.step, unit === old.unit ? old.step : null) ?? DEFAULT_STEPS[unit],
    parts: found && "parts" in found ? found.parts : draft.parts?.length === 0 ? [] : old.parts,
    tiers: draft.tiers ?? old.tiers,
    maxPerOrder: given(draft.maxPerOrder, old.maxPerOrder),
    family,
    // Text that differs only in what reading tidies away is not a change.
    options:
      options === old.options || writeOptions(options) === writeOptions(old.options) ? old.options : options,
  };
  const { cost = old.cost } = draft;
  if (isCombo(soldAs))
    return { goods: { ...soldAs, cost: null }, caution: draft.cost ? goodsMessages.comboCost : undefined };
  // A cell that is as it was exported must not undo what a delivery has done to the cost since.
  if (before && cost !== old.cost && stampsCost(draft.stamp, before, cost))
    return { goods: { ...soldAs, cost: old.cost }, caution: goodsMessages.costKept };
  return { goods: { ...soldAs, cost } };
}
