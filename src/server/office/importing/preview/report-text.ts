import type { ImportStage } from "#domain/catalog/imports.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import { spanishHeading } from "../columns/own-columns.ts";
import type { Remark } from "../common/draft.ts";
import { excerpt } from "../common/excerpt.ts";
import type { ColumnUse } from "../common/layout.ts";
import type { Progress } from "../common/pace.ts";
import type { RowChange } from "./changes.ts";
import { type ImportReport, needsDecimalMark } from "./report.ts";

/** What the command prints. */

const MAX_LISTED = 100;

const texts = {
  applied: { es: "Importación terminada.", en: "Import finished." },
  refused: {
    es: "No se importó nada: la tienda sigue igual.",
    en: "Nothing was imported: the store is as it was.",
  },
  created: { es: "Productos creados", en: "Products created" },
  changed: { es: "Cambiados", en: "Changed" },
  unchanged: { es: "Sin cambios", en: "Unchanged" },
  currency: { es: "Los precios se leyeron en", en: "Prices were read in" },
  fetched: { es: "Fotos descargadas", en: "Pictures fetched" },
  notFetched: { es: "Fotos sin descargar", en: "Pictures not fetched" },
  howToFetch: {
    es: "Para descargarlas, importa el archivo con --fetch-images.",
    en: "To fetch them, import the file with --fetch-images.",
  },
  kept: { es: "Existencias que se dejan como están", en: "Stock that is left as it is" },
  howToCount: {
    es: "Esos números ya venían en una exportación o en una importación anterior. Para contar justo esas cantidades, importa un archivo con solo existencias y código o nombre.",
    en: "Those numbers were already in an export or an earlier import. To count to those very numbers, import a file with only stock and sku or name.",
  },
  skipped: { es: "Filas omitidas", en: "Rows skipped" },
  refusals: { es: "Errores", en: "Errors" },
  refusedRows: { es: "Errores, en filas que no se importaron", en: "Errors, in rows that were not imported" },
  warnings: { es: "Avisos", en: "Warnings" },
  howToSkip: {
    es: "Corrige el archivo, o importa solo las filas buenas con --skip-bad-rows.",
    en: "Correct the file, or import only the good rows with --skip-bad-rows.",
  },
  howToMark: {
    es: "Para indicar el signo decimal, usa --decimal comma o --decimal point.",
    en: "To say which mark is decimal, use --decimal comma or --decimal point.",
  },
  howToChoose: {
    es: "Para elegir la hoja, usa --sheet NOMBRE.",
    en: "To choose the sheet, use --sheet NAME.",
  },
  howToMap: {
    es: 'Para decir qué trae una columna, usa --map "Encabezado=columna", una vez por cada una. En lugar del encabezado vale su letra. Columnas: nombre, precio, existencias, código, categoría, tamaño, publicado, fotos, descripción… o ignorar.',
    en: 'To say what a column holds, use --map "Heading=column", once for each. Its letter will do for a heading. Columns: name, price, stock, sku, category, size, published, images, description… or ignore.',
  },
  columns: { es: "Columnas", en: "Columns" },
  notRead: { es: "no se lee", en: "not read" },
  auto: { es: "se lee automáticamente", en: "read automatically" },
  remembered: { es: "recordado", en: "remembered" },
  preview: { es: "Vista previa: no se importó nada.", en: "Preview: nothing was imported." },
  toCreate: { es: "Productos por crear", en: "Products to create" },
  toChange: { es: "Por cambiar", en: "To change" },
  toFetch: { es: "Fotos por descargar", en: "Pictures to fetch" },
  row: { es: "fila", en: "row" },
  column: { es: "columna", en: "column" },
  more: { es: "más", en: "more" },
} satisfies Record<string, Localized>;

type TextKey = keyof typeof texts;

function listOf(title: TextKey, items: (Remark | RowChange)[], language: Language): string[] {
  const lines = items
    .slice(0, MAX_LISTED)
    .map((item) => `  ${"cause" in item ? describeRemark(item, language) : describeRow(item, language)}`);
  if (items.length > MAX_LISTED) lines.push(`  … ${items.length - MAX_LISTED} ${texts.more[language]}`);
  return items.length > 0 ? [`${texts[title][language]}: ${items.length}`, ...lines] : [];
}

function keptStock({ kept }: ImportReport, language: Language): string[] {
  return kept.length > 0 ? [...listOf("kept", kept, language), texts.howToCount[language]] : [];
}

function describeUse({ heading, takenFor, origin, samples }: ColumnUse, language: Language): string {
  const taken =
    takenFor === "ignore" || takenFor === "auto"
      ? texts[takenFor === "auto" ? "auto" : "notRead"][language]
      : { es: takenFor === "size" ? "tamaño" : spanishHeading(takenFor), en: takenFor }[language];
  const memory = origin === "memory" ? ` (${texts.remembered[language]})` : "";
  const examples = samples.map((sample) => quote(sample, language)).join(", ");
  return `  ${quote(heading, language)} → ${taken}${memory}${examples && `: ${examples}`}`;
}

/** Which heading was taken for what. An export has dozens that are not read, which matter only to choose among. */
function columnList({ layout, needsColumns }: ImportReport, language: Language): string[] {
  if (!layout) return [];
  const shown = layout.columns.filter(
    ({ takenFor, origin }) => needsColumns || takenFor !== "ignore" || origin !== "guess",
  );
  const title = `${texts.columns[language]}${layout.program ? ` (${layout.program})` : ""}:`;
  return [title, ...shown.slice(0, MAX_LISTED).map((use) => describeUse(use, language))];
}

/** Whether a refusal could come of how a column was taken. */
function hasDoubtfulColumns({ layout, needsColumns, hasGoodRows, refusals }: ImportReport): boolean {
  const isDoubtful = ({ takenFor, origin }: ColumnUse): boolean =>
    takenFor !== "ignore" && origin !== "heading";
  const isAllRefused = layout !== undefined && !hasGoodRows && refusals.some(({ row }) => row);
  return needsColumns || isAllRefused || (layout?.columns.some(isDoubtful) ?? false);
}

/** The flags that would settle the refusals. */
function advice(report: ImportReport, language: Language, isSkipping: boolean): string[] {
  const isRefused = report.refusals.length > 0;
  return [
    needsDecimalMark(report) && texts.howToMark,
    report.sheets.length > 0 && texts.howToChoose,
    isRefused && hasDoubtfulColumns(report) && texts.howToMap,
    isRefused && !isSkipping && report.hasGoodRows && texts.howToSkip,
  ].flatMap((text) => (text ? text[language] : []));
}

export function describePreview(report: ImportReport, language: Language, isSkipping: boolean): string {
  const rows = (title: TextKey, wanted: RowChange["outcome"]): string[] => {
    const changes = report.changes.filter(({ outcome }) => outcome === wanted);
    return changes.length > 0 ? listOf(title, changes, language) : [`${texts[title][language]}: 0`];
  };
  const { notFetched } = report.pictures;
  return [
    texts.preview[language],
    ...rows("toCreate", "created"),
    ...rows("toChange", "changed"),
    `${texts.unchanged[language]}: ${report.unchanged}`,
    `${texts.currency[language]} ${report.currency}.`,
    ...columnList(report, language),
    ...(notFetched > 0 ? [`${texts.toFetch[language]}: ${notFetched}`] : []),
    ...keptStock(report, language),
    ...(["skipped", "refusals", "warnings"] as const).flatMap((list) => listOf(list, report[list], language)),
    ...advice(report, language, isSkipping),
  ].join("\n");
}

const STAGES: Record<ImportStage, Localized> = {
  opening: { es: "Abriendo el archivo", en: "Opening the file" },
  reading: { es: "Leyendo las filas", en: "Reading the rows" },
  comparing: { es: "Comparando con la tienda", en: "Comparing with the store" },
  listing: { es: "Preparando el resumen", en: "Preparing the summary" },
  saving: { es: "Guardando", en: "Saving" },
  pictures: { es: "Descargando las fotos", en: "Fetching the pictures" },
};

export function describeProgress({ stage, done, total }: Progress, language: Language): string {
  return `${STAGES[stage][language]}: ${Math.floor((100 * done) / Math.max(1, total))}%`;
}

/** The report as lines of text, with no final line break. */
export function describeReport(report: ImportReport, language: Language): string {
  const say = (key: TextKey): string => texts[key][language];
  const list = (title: TextKey, remarks: Remark[]): string[] => listOf(title, remarks, language);

  if (!report.applied) {
    return [
      say("refused"),
      ...list("refusals", report.refusals),
      ...(report.hasGoodRows ? [] : list("skipped", report.skipped)),
      ...list("warnings", report.warnings),
      ...(hasDoubtfulColumns(report) ? columnList(report, language) : []),
      ...advice(report, language, false),
    ].join("\n");
  }
  const { fetched, notFetched } = report.pictures;
  return [
    say("applied"),
    ...(["created", "changed", "unchanged"] as const).map((count) => `${say(count)}: ${report[count]}`),
    `${say("currency")} ${report.currency}.`,
    ...columnList(report, language),
    ...(fetched > 0 ? [`${say("fetched")}: ${fetched}`] : []),
    ...(notFetched > 0 ? [`${say("notFetched")}: ${notFetched}. ${say("howToFetch")}`] : []),
    ...keptStock(report, language),
    ...list("skipped", report.skipped),
    ...list("refusedRows", report.refusals),
    ...list("warnings", report.warnings),
    ...advice(report, language, true),
  ].join("\n");
}

function describeRemark({ row, column, value, cause }: Remark, language: Language): string {
  const place = [
    row && `${texts.row[language]} ${row}`,
    column && `${texts.column[language]} ${quote(column, language)}`,
    value && quote(value, language),
  ]
    .filter(Boolean)
    .join(", ");
  return place ? `${place.charAt(0).toUpperCase()}${place.slice(1)}: ${cause[language]}` : cause[language];
}

function describeRow({ row, name, fields }: RowChange, language: Language): string {
  const cells = fields.map(({ column, from, to }) =>
    from === undefined
      ? `${column} ${quote(to, language)}`
      : `${column} ${quote(from, language)} → ${quote(to, language)}`,
  );
  const text = cells.join(", ");
  return describeRemark({ row, value: name, cause: { es: text, en: text } }, language);
}

function quote(text: string, language: Language): string {
  return language === "es" ? `«${excerpt(text)}»` : `"${excerpt(text)}"`;
}
