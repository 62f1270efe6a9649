import { and, eq, isNotNull, ne, type SQL } from "drizzle-orm";
import type { SoldAsInput } from "#contract/admin/sold-as.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { DEFAULT_STEPS, type SoldAs } from "#domain/catalog/sold-as.ts";
import { nameKey } from "#domain/text/text.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import { hasIdIn } from "../products/load-products.ts";
import { combosHolding } from "../products/sellable.ts";
import { type Candidate, soldAsFault } from "../products/sold-as-faults.ts";
import { type ProductRow, products } from "../products/tables.ts";

/** How a form says that a product is sold. Callers hold `lockCatalogNames`, under which parts and families stand still. */

const PLAIN: SoldAs = {
  unit: "each",
  step: DEFAULT_STEPS.each,
  parts: [],
  tiers: [],
  maxPerOrder: null,
  family: null,
  options: [],
};

/** How the products that `among` picks spell that family, if one of them is in it. */
export async function familySpelling(tx: Db, name: string, among?: SQL): Promise<string | undefined> {
  const rows = await tx
    .selectDistinct({ family: products.family })
    .from(products)
    .where(and(isNotNull(products.family), among));
  const key = nameKey(name);
  return rows.flatMap(({ family }) => family ?? []).find((family) => nameKey(family) === key);
}

/** What the input leaves out stays as it is in `old`. */
export async function soldAsValues(tx: Db, input: SoldAsInput, old?: ProductRow): Promise<SoldAs> {
  const before = old ?? PLAIN;
  const unit = input.unit === undefined ? before.unit : (input.unit ?? PLAIN.unit);
  const keepsStep = input.step === undefined && unit === before.unit;
  const { family = before.family, options = before.options } = input;
  const parts = input.parts?.map((part) => ({
    productId: part.product_id,
    quantity: toThousandths(part.quantity),
  }));
  const tiers = input.tiers
    ?.map(({ from, price }) => ({ from: toThousandths(from), price }))
    .sort((a, b) => a.from - b.from);
  const isNewFamily = family !== null && family !== before.family;
  const spelling = isNewFamily ? await familySpelling(tx, family, old && ne(products.id, old.id)) : undefined;
  return {
    unit,
    step: keepsStep ? before.step : input.step ? toThousandths(input.step) : DEFAULT_STEPS[unit],
    parts: input.parts === null ? [] : (parts ?? before.parts),
    tiers: input.tiers === null ? [] : (tiers ?? before.tiers),
    maxPerOrder: input.max_per_order === undefined ? before.maxPerOrder : toThousandths(input.max_per_order),
    family: spelling ?? family,
    // A product that leaves its family has no use for the options that it had there.
    options: family === null && input.options === undefined ? [] : (options ?? []),
  };
}

/** Refuses, by name, a product that would break a rule of how goods are sold. */
export async function requireSellable(
  tx: Db,
  product: Candidate,
  { before, isInOpenOrder = false }: { before?: ProductRow; isInOpenOrder?: boolean } = {},
): Promise<void> {
  const rowsWhere = (which: SQL | undefined) => tx.select().from(products).where(which);
  const partIds = product.parts.map(({ productId }) => productId);
  const parts = partIds.length > 0 ? await rowsWhere(hasIdIn(partIds)) : [];
  const around = {
    partWithId: (id: number) => parts.find((part) => part.id === id),
    combos: before ? await combosHolding(tx, before.id) : [],
    relatives: product.family
      ? await rowsWhere(and(eq(products.family, product.family), before && ne(products.id, before.id)))
      : [],
    isInOpenOrder,
  };
  const fault = soldAsFault({ ...product, id: before?.id }, around, before);
  if (fault) throw fieldRefusal(fault.field, fault.text);
}
