import { and, inArray, sql } from "drizzle-orm";
import { comboStock } from "#domain/catalog/availability.ts";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { nameWithOptions } from "#domain/catalog/variant-names.ts";
import type { Db } from "#server/platform/database/database.ts";
import { listSlot, preparedSql } from "#server/platform/database/prepared.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { hasIdIn } from "./load-products.ts";
import { productMessages } from "./messages.ts";
import type { ProductRow } from "./tables.ts";
import { hasParts, products } from "./tables.ts";

/**
 * A product with all that selling it takes. A combo's `stock` is how many of it its parts allow, and a variant's
 * `name` tells its options, since carts, orders and slips show nothing else of it.
 */
export interface Sellable extends ProductRow {
  /** A combo's parts, with their rows. */
  contents: { product: ProductRow; quantity: Quantity }[];
}

/** The product's row, and then its parts'. */
export function rowsOf(product: Sellable): ProductRow[] {
  return [product, ...product.contents.map((part) => part.product)];
}

const NO_CONTENTS: Sellable["contents"] = [];

function withFullName<Row extends ProductRow>(row: Row): Row {
  const name = nameWithOptions(row.name, row.options);
  return name === row.name ? row : { ...row, name };
}

function asSellable(stored: ProductRow, parts: Map<number, ProductRow>): Sellable {
  // A whole catalogue passes through here, so a row is not copied unless its name or its stock must differ.
  // A copy that gained a field afterwards would take four times the memory.
  const row = withFullName(Object.assign(stored, { contents: NO_CONTENTS }));
  if (!isCombo(row)) return row;
  const contents = row.parts.flatMap(({ productId, quantity }) => {
    const product = parts.get(productId);
    return product ? [{ product, quantity }] : [];
  });
  const isWhole =
    contents.length === row.parts.length && contents.every(({ product }) => !product.archivedAt);
  return { ...row, contents, stock: isWhole ? comboStock(contents) : 0 };
}

/** Reads the parts of the combos among `rows`, if there are any, and gives what makes each of those rows sellable. */
export async function readContents(db: Db, rows: ProductRow[]): Promise<(row: ProductRow) => Sellable> {
  const ids = rows.flatMap(({ parts }) => parts.map(({ productId }) => productId));
  const parts = ids.length > 0 ? await db.select().from(products).where(hasIdIn(ids)) : [];
  const byId = new Map(parts.map((part) => [part.id, withFullName(part)]));
  return (row) => asSellable(row, byId);
}

export async function withContents(db: Db, rows: ProductRow[]): Promise<Sellable[]> {
  return rows.map(await readContents(db, rows));
}

/** As they are in the database now. */
export async function productsById(db: Db, ids: number[]): Promise<Map<number, Sellable>> {
  const rows = await db.select().from(products).where(inArray(products.id, ids));
  return new Map((await withContents(db, rows)).map((row) => [row.id, row]));
}

/** The combos that have this product among their parts, archived ones too. */
export function combosHolding(db: Db, productId: number): Promise<ProductRow[]> {
  const holds = sql`${products.parts} @> ${JSON.stringify([{ productId }])}::text::jsonb`;
  return db.select().from(products).where(and(hasParts, holds)).orderBy(products.id);
}

/** A combo was given other parts while a sale of it waited for its locks. Doing the sale again mends that. */
export class PartsChanged extends Refusal {
  constructor() {
    super(409, productMessages.partsChanged);
  }
}

const selectLocked = preparedSql<{ id: number }>(sql`
  select id from ${products}
  where id = any(${listSlot("ids", "int")} || array(
    select (part ->> 'productId')::int from ${products}, jsonb_array_elements(parts) part
    where id = any(${listSlot("ids", "int")})
  ))
  order by id for no key update`);

/**
 * As `lockProducts`, with the parts of the combos among them, and all in one go. The caller then reads the
 * products and gives them to the check that comes back, since locking a late part could deadlock.
 */
export async function lockWithParts(tx: Db, ids: number[]): Promise<(read: Sellable[]) => void> {
  const locked = new Set((await selectLocked(tx, { ids })).map(({ id }) => id));
  return (read) => {
    if (read.some(({ contents }) => contents.some(({ product }) => !locked.has(product.id))))
      throw new PartsChanged();
  };
}

/** For goods that staff put on the scale, which no step binds. */
export function atAnyWeight(product: Sellable): Sellable {
  return product.unit === "each" ? product : { ...product, step: 1 };
}
