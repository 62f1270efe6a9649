import { MAX_TITLE_LENGTH } from "#domain/catalog/product-limits.ts";
import { cellMessages } from "../common/messages.ts";
import type { SheetRow } from "../rows/csv.ts";
import type { Table } from "./table.ts";

/** "Refresco - Cola, Lata". A name that grows too long refuses its row. */
export function nameWithOptions<Column extends string>(
  table: Table<Column>,
  row: SheetRow,
  base: string,
  options: string[],
): string {
  const name = options.length > 0 ? `${base} - ${options.join(", ")}` : base;
  if (name.length > MAX_TITLE_LENGTH) table.refuse(row, "name", cellMessages.tooLong(MAX_TITLE_LENGTH));
  return name;
}
