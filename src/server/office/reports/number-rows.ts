import { type SQL, sql } from "drizzle-orm";

/**
 * Many rows of numbers as one text, which the embedded database hands over in a tenth of the time that rows take, and
 * half that of `json_agg`. Only the last of the `cells` may be null, and it is then missing from its row.
 */
export function numberRows(cells: SQL): SQL {
  return sql`coalesce('[[' || string_agg(concat_ws(',', ${cells}), '],[') || ']]', '[]')`;
}

export function readNumberRows<Row extends (number | undefined)[]>(text: string): Row[] {
  return JSON.parse(text);
}
