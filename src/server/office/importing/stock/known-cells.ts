import { count, like, type SQL, sql } from "drizzle-orm";
import type { Quantity } from "#domain/catalog/quantity.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import { type Db, onlyRow, queryRows } from "#server/platform/database/database.ts";
import { inBatches } from "../common/pace.ts";
import { stockCells } from "./tables.ts";

/** Where a remembered stock cell comes from. */
export const ORIGINS = {
  exported: (stock: Quantity | null): string => `exported:${fromThousandths(stock) ?? ""}`,
  /** The merchant changed the cell in the export that has this stamp. */
  edited: (stamp: string): string => `edited:${stamp}`,
  /** Any other imported file. */
  list: "list",
};

/** By its product's slug, since a new product has no id yet. */
export interface CellToRemember {
  slug: string;
  origin: string;
  stock: Quantity | null;
}

/** For SQL, whose stock is a decimal. */
function asJson<Cell extends { stock: Quantity | null }>(cells: Cell[]): string {
  return JSON.stringify(cells.map((cell) => ({ ...cell, stock: fromThousandths(cell.stock) })));
}

/** `cells` gives `id`, `origin` and `stock`. They are written in order, so that two writers cannot deadlock. */
async function remember(db: Db, cells: SQL, at: Date): Promise<void> {
  const instant = sql`${at.toISOString()}::timestamptz`;
  await db.execute(
    sql`insert into stock_cells (product_id, origin, stock, first_at, last_at)
        select *, ${instant}, ${instant} from (${cells}) cells order by id
        on conflict (product_id, origin) do update set stock = excluded.stock, last_at = excluded.last_at`,
  );
}

export async function rememberImported(tx: Db, cells: CellToRemember[], at: Date): Promise<void> {
  for await (const batch of inBatches(cells)) {
    const given = sql`json_to_recordset(${asJson(batch)}::text::json) as given (slug text, origin text, stock numeric)`;
    await remember(tx, sql`select id, origin, given.stock from ${given} join products using (slug)`, at);
  }
}

export async function rememberExported(db: Db, exported: ProductRow[], at: Date): Promise<void> {
  for await (const batch of inBatches(exported)) {
    const json = asJson(batch.map(({ id, stock }) => ({ id, origin: ORIGINS.exported(stock), stock })));
    await remember(
      db,
      sql`select * from json_to_recordset(${json}::text::json) as given (id int, origin text, stock numeric)`,
      at,
    );
  }
}

/** For each product, in how many exports its cell was changed and then imported. */
export async function loadEditions(db: Db): Promise<Map<number, number>> {
  const rows = await db
    .select({ id: stockCells.productId, edition: count() })
    .from(stockCells)
    .where(like(stockCells.origin, ORIGINS.edited("%")))
    .groupBy(stockCells.productId);
  return new Map(rows.map(({ id, edition }) => [id, edition]));
}

/** Where the store has seen a cell's number for its product. */
export interface Sightings {
  /** The origins of the remembered cells with that number. */
  origins: string[];
  /** One of those cells came with the last imported list, or after it. */
  isSinceList: boolean;
  /** The latest import that moved the stock left it at this number. */
  wasLastImported: boolean;
  /** The product had this stock before any cell of it was remembered, so an export of that time may have it. */
  wasHeldEarlier: boolean;
}

export interface Question {
  id: number;
  stock: Quantity | null;
  /** The last two sightings read the product's movements, so they are false unless asked for. */
  needsMovements: boolean;
}

/** By product id. */
export async function loadSightings(db: Db, questions: Question[]): Promise<Map<number, Sightings>> {
  const sightings = new Map<number, Sightings>();
  const cells = sql`stock_cells where product_id = asked.id`;
  const sameCells = sql`${cells} and stock is not distinct from asked.stock`;
  const movements = sql`stock_movements where product_id = asked.id`;
  for await (const batch of inBatches(questions)) {
    const { answers } = onlyRow(
      await queryRows<{ answers: (Sightings & { id: number })[] }>(
        db,
        // A movement made with its product starts from no earlier stock. Any other takes "not counted" for zero.
        sql`select json_agg(answer) as answers from (
              select id, array(select origin from ${sameCells}) as origins,
                (select count(*) > 0 from ${sameCells} and last_at >= all (
                  select last_at from ${cells} and origin = ${ORIGINS.list}
                )) as "isSinceList",
                "needsMovements" and coalesce((
                  select stock_after is not distinct from asked.stock from ${movements} and reason = 'import'
                  order by created_at desc, id desc limit 1
                ), false) as "wasLastImported",
                "needsMovements" and (
                  select count(*) > 0 from ${movements} and created_at <= all (select first_at from ${cells}) and (
                    stock_after is not distinct from asked.stock
                    or (stock_after - change = coalesce(asked.stock, 0)
                      and created_at > (select created_at from products where id = asked.id))
                  )
                ) as "wasHeldEarlier"
              from json_to_recordset(${asJson(batch)}::text::json)
                as asked (id int, stock numeric, "needsMovements" boolean)
            ) answer`,
      ),
    );
    for (const { id, ...answer } of answers) sightings.set(id, answer);
  }
  return sightings;
}
