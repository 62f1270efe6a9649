import { fold } from "#domain/text/text.ts";
import { currencyAlone } from "../cells/currency.ts";
import { isAmount } from "../columns/evidence.ts";
import type { SheetRow } from "../rows/csv.ts";

/** Words that qualify a heading over or under them, and mean nothing alone. */
const KIND =
  /^(de )?(compras?|cost[eo]s?|ventas?|entradas?|salidas?|inicial|final|mayorista|minorista|unitario|total|cost|retail|wholesale)$/;
const FIGURES = /^(precios?( de \w+)?|prices?|importes?|existencias?|inventario|stock|cant|cantidad)$/;
const STANDS_ALONE = /^(producto|nombre|descripcion|codigo|categoria|u m|um|foto|estado|disponible)/;

const isKind = (cell: string): boolean => KIND.test(fold(cell)) || currencyAlone(cell) !== undefined;
const isFigures = (cell: string): boolean => FIGURES.test(fold(cell));

function isHeaderPair(upper: string[], lower: string[]): boolean {
  const first = upper.findIndex((cell, place) => cell || lower[place]);
  if (upper[first] && lower[first] && upper[first] !== lower[first]) return false;
  if ([...upper, ...lower].some((cell) => cell.length > 60 || isAmount(cell))) return false;
  return upper.some((cell, place) => {
    const below = lower[place];
    if (!below || !(isFigures(cell) || isKind(cell))) return false;
    const spans = upper[place + 1] === "" && Boolean(lower[place + 1]);
    return isKind(below) || isFigures(below) || spans;
  });
}

/** A merged cell is saved as its text and then empty ones, so a heading reaches over those that need it. */
function joined(upper: string[], lower: string[]): string[] {
  let group = "";
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, place) => {
    const [above = "", below = ""] = [upper[place], lower[place]];
    const isPart = isFigures(below) ? isKind(group) : below !== "" && !STANDS_ALONE.test(fold(below));
    if (above || !isPart) group = above;
    return group === below ? below : `${group} ${below}`.trim();
  });
}

/** A sheet's first rows, with "Precio" over "Compra" and "Venta" made one row: "Precio Compra", "Precio Venta". */
export function withHeaderInOneRow(rows: SheetRow[]): SheetRow[] {
  const trimmed = (row: SheetRow | undefined): string[] => row?.cells.map((cell) => cell.trim()) ?? [];
  const at = rows.findIndex((row, index) => isHeaderPair(trimmed(row), trimmed(rows[index + 1])));
  const lower = rows[at + 1];
  if (at < 0 || !lower) return rows;
  return rows.toSpliced(at, 2, { ...lower, cells: joined(trimmed(rows[at]), trimmed(lower)) });
}
