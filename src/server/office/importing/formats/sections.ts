import type { Localized } from "#domain/text/language.ts";
import { fold, nameKey } from "#domain/text/text.ts";
import { tidyLine } from "../cells/values.ts";
import { paced } from "../common/pace.ts";
import type { SheetRow } from "../rows/csv.ts";
import { listMessages, sharedMessages } from "./messages.ts";
import type { Sheet, Table } from "./table.ts";

/** A row that is not imported. */
export interface Line {
  text: string;
  /** The row names the category of the products under it. */
  isTitle: boolean;
  /** The row may be a title or a note, so the products under it have no category. */
  endsSection?: boolean;
  cause: Localized;
}

const ORNAMENTS = /^[-=*#_~•>\s]+|[-=*#_~•<:\s]+$/g;
const TITLE_LABEL = /^(categor[ií]a|familia|secci[oó]n|departamento|grupo) ?: ?/i;
const MAX_LINE_LENGTH = 250;
const MAX_TITLE_WORDS = 4;
const NOTE_WORDS =
  /^(notas?|ojo(?! de)|aviso|importante|atencion|obs|observacion(es)?|hay|no (hay|se)|se|agotado)\b|\b(precios?|domicilios?|mensajeria|pedidos?|llam[ae]r?|telefonos?|telf?|whatsapp|horarios?|gracias|acepta(mos|n)?|pagos?|consult[ae]r?|sujet[oa]s?|valid[oa]s?|actualizad[oa]|elaborado por|firma|proximamente|hacemos|tenemos|vendemos|entregamos|abrimos|lunes|martes|miercoles|jueves|viernes|sabados?|domingos?|note|prices?)\b/;

/** These make a sentence of a line. "Precios especiales" and "Por pedido" may head a section. */
const REMARK =
  /^(notas?|ojo|aviso|importante|atencion|obs|observacion(es)?|hay|no|se|agotado|note|precios? en|prices? in)\b|\b(sujet[oa]s?|valid[oa]s?|actualizad[oa]|gracias|llam[ae]r?|consult[ae]r?|\w+[aei]mos)\b/;

const isInCapitals = (text: string): boolean => text === text.toUpperCase();
const withoutBrackets = (text: string): string => text.replace(/\([^)]*\)/g, "").trim();

/** A form's unused line, with its number and its formulas' zeros, or the line where it is signed. */
function isBlankForm({ cells }: SheetRow): boolean {
  return cells.every((cell) => /^[\s$0.,-]*$|_{3}\s*$/.test(cell));
}

/** A title names a kind of goods in a few words. It makes no sentence, and gives no date or telephone. */
function readsAsTitle(text: string): boolean {
  const words = withoutBrackets(text);
  const long = words.split(" ").filter(({ length }) => length > 3);
  return words !== "" && long.length <= MAX_TITLE_WORDS && !/ .*[!?]| .* .*\.$|:|\d{4}|\d\/\d/.test(words);
}

/**
 * The rows of a price list that only title the products under them, or add a note. A name with nothing beside it
 * may also be a product that lacks its price, so it needs a mark that products do not have, or a list that
 * opens with one and has more.
 */
export async function findLines(
  table: Table<string>,
  { loneCells, loadProductKeys }: Sheet,
): Promise<Map<SheetRow, Line>> {
  const lines = new Map<SheetRow, Line>();
  if (!table.heading("name") || !table.heading("price")) return lines;
  const products: SheetRow[] = [];
  for await (const row of paced(table.rows)) {
    if (loneCells.has(row)) continue;
    if (isBlankForm(row)) lines.set(row, { text: "", isTitle: false, cause: listMessages.blank });
    else products.push(row);
  }
  if (loneCells.size === 0) return lines;
  const names = products.slice(0, 100).map((row) => table.cell(row, "name") ?? "");
  const capitalsStandOut = names.filter(isInCapitals).length * 2 < names.length;
  // A product of the store that the list prices elsewhere only shares its name with a title.
  const unlisted = (await loadProductKeys?.()) ?? new Set();
  for await (const row of paced(products)) unlisted.delete(nameKey(table.cell(row, "name") ?? ""));

  const plain = new Map<SheetRow, Line>();
  for await (const [index, row] of paced([...table.rows.entries()])) {
    const cell = loneCells.get(row);
    if (!cell || cell.length > MAX_LINE_LENGTH || !/\p{L}/u.test(cell)) continue;
    const whole = tidyLine(cell);
    const text = whole.replace(ORNAMENTS, "").replace(TITLE_LABEL, "");
    const isKnown = unlisted.has(nameKey(text));
    const isNote = !isKnown && NOTE_WORDS.test(fold(withoutBrackets(text)));
    const isTitle = !isKnown && !isNote && readsAsTitle(text);
    const endsSection = isNote && !REMARK.test(fold(text)) && readsAsTitle(text);
    const line = {
      text,
      isTitle,
      endsSection,
      cause: isKnown ? sharedMessages.noPrice : listMessages.section,
    };
    const hasFigure = /\d/.test(text.replace(/^\d+[.)-]+ /, ""));
    const isName = Boolean(table.cell(row, "name"));
    const isCode = Boolean(table.cell(row, "sku")) && hasFigure && !text.includes(" ");
    const next = table.rows[index + 1];
    if (isNote || (isName ? text !== whole : !isCode)) lines.set(row, line);
    else if (!isName || hasFigure || !next) continue;
    else if (capitalsStandOut && isInCapitals(text)) lines.set(row, line);
    else if (isTitle && !loneCells.has(next)) plain.set(row, line);
  }
  const first = table.rows.find((row) => lines.get(row)?.isTitle !== false);
  const [only, second] = [...lines].filter(([, { isTitle }]) => isTitle);
  if (first && plain.has(first) && (plain.size > 1 || only)) return new Map([...lines, ...plain]);
  // One line in the middle of a list does not divide it into sections.
  if (only && !second && only[0] !== first) only[1].isTitle = false;
  return lines;
}

function comesBeforeName(table: Table<string>, column: string): boolean {
  const placeOf = (wanted: string): number => table.headings.indexOf(table.heading(wanted) ?? "");
  return placeOf(column) >= 0 && placeOf(column) < placeOf("name");
}

/** As merged cells are saved: the category comes before the name, and stands only beside the first product of its group. */
export async function namesCategoriesOnce(
  table: Table<string>,
  lines: Map<SheetRow, Line>,
  column: "category" | "subcategory",
): Promise<boolean> {
  if (!comesBeforeName(table, column)) return false;
  const cells: string[] = [];
  for await (const row of paced(table.rows)) if (!lines.has(row)) cells.push(table.cell(row, column) ?? "");
  const named = cells.filter(Boolean);
  return (
    cells[0] !== "" &&
    named.length > 1 &&
    named.length * 2 <= cells.length &&
    new Set(named).size === named.length
  );
}

/** As `namesCategoriesOnce`, inside categories that are merged: no group writes a subcategory twice. */
export async function namesSubcategoriesOnce(
  table: Table<string>,
  lines: Map<SheetRow, Line>,
): Promise<boolean> {
  if (!comesBeforeName(table, "subcategory")) return false;
  const named = new Set<string>();
  for await (const row of paced(table.rows)) {
    if (lines.has(row)) continue;
    if (table.cell(row, "category")) named.clear();
    const cell = table.cell(row, "subcategory");
    if (cell && named.has(cell)) return false;
    if (cell) named.add(cell);
  }
  return true;
}
