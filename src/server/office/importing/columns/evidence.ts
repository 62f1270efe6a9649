import { fold } from "#domain/text/text.ts";
import { currencyAlone } from "../cells/currency.ts";
import { meansNone, offeredIn } from "../cells/list-cells.ts";
import type { Heading } from "./heading.ts";

/** A column of a file, as far as its first rows show it. */
export interface Sample {
  heading: Heading;
  /** The cells that are not empty. */
  cells: string[];
}

/** Whether a column looks like what its heading suggests. One with no cells looks like anything. */
export type Evidence = (sample: Sample, all: Sample[]) => boolean;

/** A few cells may be typos, which are refused in their rows. */
function mostly(cells: string[], fits: (cell: string) => boolean): boolean {
  return cells.length === 0 || cells.filter(fits).length * 2 > cells.length;
}

export function isAmount(cell: string): boolean {
  return /^(\$|€|US\$|[A-Z]{3} )? ?-?\d[\d., ]*(E[+-]?\d+)? ?(\$|€|CUP|USD|MLC|EUR|MN)?( ?c\/u)?$/i.test(
    cell,
  );
}

const isCodeLike = (cell: string): boolean => /^[\w./-]+$/.test(cell) && /\d/.test(cell);
const areFlags = (cells: string[]): boolean => cells.length > 0 && cells.every((cell) => /^[01]$/.test(cell));

export const amounts: Evidence = ({ cells }) => mostly(cells, isAmount);
export const amountsNotFlags: Evidence = ({ cells }) => mostly(cells, isAmount) && !areFlags(cells);
const isCount = (cell: string): boolean => /^-?\d[\d., ]*(u|uds?|unidad(es)?)?\.?$/i.test(cell);
/** "Agotado" and "-" may stand among the figures. */
export const counts: Evidence = ({ cells }) =>
  mostly(cells, (cell) => isCount(cell) || (meansNone(cell) && cells.some(isCount)));
export const currencies: Evidence = ({ cells }) =>
  cells.length > 0 && mostly(cells, (cell) => currencyAlone(cell) !== undefined);
export const words: Evidence = ({ cells }) =>
  mostly(cells, (cell) => /\p{L}/u.test(cell) && !isCodeLike(cell));
export const names: Evidence = (sample, all) =>
  words(sample, all) && mostly(sample.cells, (cell) => cell.length <= 150);

export const yesOrNo: Evidence = ({ cells }) =>
  mostly(cells, (cell) => offeredIn(cell) !== undefined) &&
  !cells.some((cell) => isAmount(cell) && offeredIn(cell) === undefined);

/** 1, 2, 3… are the rows of this list, and would name other products in the next. Nobody counts rows as 001, 002. */
export function isCounter(cells: string[]): boolean {
  const numbers = cells.filter((cell) => /^(0|[1-9]\d*)(\.0?)?$/.test(cell)).map(Number);
  return numbers.length * 2 > cells.length && Math.min(...numbers) <= 2;
}

export const codes: Evidence = ({ cells }) => !isCounter(cells);
export const distinctCodes: Evidence = ({ cells }) =>
  cells.length > 0 &&
  !isCounter(cells) &&
  new Set(cells).size === cells.length &&
  cells.every((cell) => isCodeLike(cell) && !cell.startsWith("__"));
/** A bare number under "ID" is some program's row, wherever it starts. */
export const letteredCodes: Evidence = (sample, all) =>
  distinctCodes(sample, all) && sample.cells.every((cell) => /\p{L}/u.test(cell));

/** "500 g" and "Caja 12 u", but not "kg" or "lb", which only say what is counted. */
export const sizes: Evidence = ({ cells }) =>
  mostly(cells, (cell) => cell.length <= 60) &&
  cells.filter((cell) => /\d ?\p{L}|\p{L} ?\d/u.test(cell)).length * 3 >= cells.length;

export const addresses: Evidence = ({ cells }) =>
  mostly(cells, (cell) => /^(https?:\/\/|\/media\/)/i.test(cell));
export const pictureFiles: Evidence = ({ cells }) =>
  cells.length > 0 &&
  cells.every((cell) => /^https?:\/\/[^\s?]+\.(jpe?g|png|webp|gif|avif)(\?|$)/i.test(cell));

export function hasHeading(all: Sample[], pattern: RegExp): boolean {
  return all.some(({ heading }) => pattern.test(heading.folded));
}

export function hasCell({ cells }: Sample, pattern: RegExp): boolean {
  return cells.some((cell) => pattern.test(fold(cell)));
}

const MOVEMENT = /^(?!.*\b(precios?|p|costos?|fecha|rebaja)\b).*\b(entradas?|inicio|inicial)\b/;

/** A shift's stock sheet, such as Cuba's IPV. Its "Venta" is the units sold, and its "Final" what is left. */
export function isStockSheet(all: Sample[]): boolean {
  return (
    hasHeading(all, MOVEMENT) ||
    (hasHeading(all, /^final$/) && hasHeading(all, /^(ventas?|vendid[oa]s?|salidas?)$/))
  );
}
