import { and, eq, sql } from "drizzle-orm";
import { type Db, onlyRow, queryRows } from "../platform/database/database.ts";
import { loadProducts } from "./load-products.ts";
import { type ProductRow, products } from "./tables.ts";

export interface PublishedProducts {
  /** In the order of their ids. */
  rows: ProductRow[];
  byId: Map<number, ProductRow>;
  /** For each id, PostgreSQL's `xmin`: the transaction that last wrote the row. */
  writers: Map<number, number>;
}

const isPublished = eq(products.isPublished, true);

async function readWriters(db: Db): Promise<Map<number, number>> {
  const { pairs } = onlyRow(
    await queryRows<{ pairs: string | null }>(
      db,
      sql`select string_agg(id || ',' || xmin, ',') as pairs
          from (select id, xmin from ${products} where ${isPublished} order by id) published`,
    ),
  );
  const numbers: number[] = JSON.parse(`[${pairs ?? ""}]`);
  const writers = new Map<number, number>();
  for (let at = 0; at < numbers.length; at += 2) writers.set(numbers[at] ?? 0, numbers[at + 1] ?? 0);
  return writers;
}

/** Reads only the rows that were written since `earlier` was read, so that one edit does not reload them all. */
export async function loadPublished(db: Db, earlier?: PublishedProducts): Promise<PublishedProducts> {
  // Before the rows, so that a row which changes in between is read again next time.
  const writers = await readWriters(db);
  const ids = [...writers.keys()];
  const changed = new Set(
    ids.filter((id) => !earlier?.byId.has(id) || earlier.writers.get(id) !== writers.get(id)),
  );
  const isFew = changed.size < ids.length / 4;
  const isChanged = sql`${products.id} = any(${`{${[...changed]}}`}::int[])`;
  const loaded = await loadProducts(db, and(isPublished, isFew ? isChanged : undefined));
  const fresh = new Map(loaded.map((row) => [row.id, row]));
  if (!isFew) return { rows: loaded, byId: fresh, writers };

  const byId = new Map<number, ProductRow>();
  for (const id of ids) {
    const row = (changed.has(id) ? fresh : earlier?.byId)?.get(id);
    if (row) byId.set(id, row);
  }
  return { rows: [...byId.values()], byId, writers };
}
