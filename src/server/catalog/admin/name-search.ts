import { sql } from "drizzle-orm";
import { closedUp, piecesOf } from "#domain/text/joining-marks.ts";
import { fold } from "#domain/text/text.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { giveWay } from "#server/platform/give-way.ts";
import { oncePer } from "#server/platform/memo.ts";
import { hasIdIn } from "../products/load-products.ts";
import { BARCODE_KEY, products } from "../products/tables.ts";
import { followCatalog, type Since } from "../shelf/changes.ts";

const MAX_SEARCH_WORDS = 12;

/** Each product's names and codes, folded, by its id. Unlike the shop's snapshot, with unpublished products. */
type Names = Map<number, string>;

async function loadNames(tx: Db, since?: Since<Names>): Promise<Names> {
  const text = sql`concat_ws(' ', ${products.name} ->> 'es', ${products.name} ->> 'en', ${products.sku}, ${BARCODE_KEY})`;
  const { rows } = onlyRow(
    await queryRows<{ rows: [number, string][] | null }>(
      tx,
      sql`select json_agg(json_build_array(id, ${text})) as rows from ${products}
          where ${since ? hasIdIn(since.productIds) : sql`true`}`,
    ),
  );
  const names: Names = since?.earlier ?? new Map();
  for (const id of since?.productIds ?? []) names.delete(id);
  for (const [id, name] of rows ?? []) {
    names.set(id, fold(closedUp(name)));
    // Searches may be reading the earlier names, and must not meet them half changed.
    if (!since) await giveWay();
  }
  return names;
}

/** In memory, since no index that every PostgreSQL host allows finds a part of a word cheaply. */
const namesReader = oncePer((db: Db) => followCatalog(db, loadNames));

/** The products that have every word, or part of a word, in a name or a code. Not for use inside a transaction. */
export async function idsWithWords(db: Db, search: string): Promise<number[]> {
  const words = fold(piecesOf(search).join(" ")).split(" ").slice(0, MAX_SEARCH_WORDS);
  if (!words[0]) return [];
  const ids: number[] = [];
  (await namesReader(db).current()).forEach((name, id) => {
    if (words.every((word) => name.includes(word))) ids.push(id);
  });
  return ids;
}
