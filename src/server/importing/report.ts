import type { Language, Localized } from "#domain/language.ts";
import type { Remark, Remarks } from "./draft.ts";

export interface ImportReport extends Remarks {
  /** False when the file was refused: the store is as it was, and the counts are zero. */
  applied: boolean;
  /** The code of the currency that the prices were read in. */
  currency: string;
  created: number;
  changed: number;
  unchanged: number;
  /** Distinct addresses. Shoppers do not see a picture until it is fetched. */
  pictures: { fetched: number; notFetched: number };
}

const MAX_LISTED = 100;
const MAX_SHOWN_LENGTH = 120;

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
  skipped: { es: "Filas omitidas", en: "Rows skipped" },
  refusals: { es: "Errores", en: "Errors" },
  refusedRows: { es: "Errores, en filas que no se importaron", en: "Errors, in rows that were not imported" },
  warnings: { es: "Avisos", en: "Warnings" },
  howToSkip: {
    es: "Corrige el archivo, o importa solo las filas buenas con --skip-bad-rows.",
    en: "Correct the file, or import only the good rows with --skip-bad-rows.",
  },
  row: { es: "fila", en: "row" },
  column: { es: "columna", en: "column" },
  more: { es: "más", en: "more" },
} satisfies Record<string, Localized>;

/** The report as lines of text, with no final line break. */
export function describeReport(report: ImportReport, language: Language): string {
  const say = (key: keyof typeof texts): string => texts[key][language];
  const list = (title: keyof typeof texts, remarks: Remark[]): string[] => {
    if (remarks.length === 0) return [];
    const lines = remarks.slice(0, MAX_LISTED).map((remark) => `  ${describeRemark(remark, language)}`);
    if (remarks.length > MAX_LISTED) lines.push(`  … ${remarks.length - MAX_LISTED} ${say("more")}`);
    return [`${say(title)}: ${remarks.length}`, ...lines];
  };

  if (!report.applied) {
    const isAboutCells = report.refusals.some(({ value }) => value !== undefined);
    return [
      say("refused"),
      ...list("refusals", report.refusals),
      ...list("warnings", report.warnings),
      ...(isAboutCells ? [say("howToSkip")] : []),
    ].join("\n");
  }
  const { fetched, notFetched } = report.pictures;
  return [
    say("applied"),
    ...(["created", "changed", "unchanged"] as const).map((count) => `${say(count)}: ${report[count]}`),
    `${say("currency")} ${report.currency}.`,
    ...(fetched > 0 ? [`${say("fetched")}: ${fetched}`] : []),
    ...(notFetched > 0 ? [`${say("notFetched")}: ${notFetched}. ${say("howToFetch")}`] : []),
    ...list("skipped", report.skipped),
    ...list("refusedRows", report.refusals),
    ...list("warnings", report.warnings),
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

/** The file's own text, short and with nothing that a terminal would obey. */
function quote(text: string, language: Language): string {
  const short = text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
  const shown = short.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, "\ufffd");
  return language === "es" ? `«${shown}»` : `"${shown}"`;
}
