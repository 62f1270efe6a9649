import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { IMPORT_COLUMNS, MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";
import { detectLanguage } from "#domain/text/detect-language.ts";
import type { Language } from "#domain/text/language.ts";
import {
  type ImportOptions,
  importProducts,
  previewImport,
} from "#server/office/importing/applying/import-products.ts";
import { choiceNamed, type HeadingChoice } from "#server/office/importing/columns/choices.ts";
import { throttled } from "#server/office/importing/common/pace.ts";
import { exportProducts, exportWorkbook } from "#server/office/importing/exporting/export-products.ts";
import { canImport } from "#server/office/importing/preview/report.ts";
import {
  describePreview,
  describeProgress,
  describeReport,
} from "#server/office/importing/preview/report-text.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { failWith } from "../system/system-errors.ts";
import type { Command } from "./command.ts";
import { readWithin } from "./files.ts";

interface Import {
  base64: string;
  options: ImportOptions;
  isDryRun?: boolean;
  showsProgress?: boolean;
  language: Language;
}

function parseDecimalMark(given: unknown): "," | "." | undefined {
  if (given === undefined) return undefined;
  if (given === "comma") return ",";
  if (given === "point") return ".";
  throw new OperatorError(`--decimal must be comma or point, not "${given}".`);
}

/** No column's name has "=", so a heading can. */
function parseMapping(given: string): HeadingChoice {
  const cut = given.lastIndexOf("=");
  const [heading, name] = [given.slice(0, Math.max(0, cut)).trim(), given.slice(cut + 1)];
  if (!heading) throw new OperatorError(`--map must look like "Heading=column", not "${given}".`);
  const column = choiceNamed(name);
  if (column) return { heading, column };
  throw new OperatorError(
    `--map "${given}": there is no column "${name}". Use ${IMPORT_COLUMNS.join(", ")}, their Spanish names, or ignore.`,
  );
}

export const importCommand: Command<Import> = {
  name: "import",
  summary: "Add or update products from a CSV or XLSX: any price list, or another shop's export",
  takesFile: true,
  needsStore: true,
  firstStore: ({ isDryRun }) => (isDryRun ? "discarded" : "kept"),
  flags: {
    "dry-run": { help: "Show what would change, and change nothing" },
    "fetch-images": { help: "Download the pictures that the file links to" },
    "skip-bad-rows": { help: "Import the good rows even if some are bad" },
    decimal: { value: "comma|point", help: "The decimal mark of the file's prices" },
    sheet: { value: "NAME", help: "The sheet to read, if several have products" },
    map: {
      value: "HEADING=COLUMN",
      repeats: true,
      help: "Read a heading as that column, or ignore it; remembered",
    },
    progress: { help: "Print progress even when not on a terminal" },
  },

  prepare: async ({ file, flags }) => ({
    options: {
      fetchImages: flags["fetch-images"] === true,
      skipBadRows: flags["skip-bad-rows"] === true,
      decimalMark: parseDecimalMark(flags.decimal),
      sheet: flags.sheet?.toString(),
      map: [flags.map ?? []].flat().map((given) => parseMapping(String(given))),
      fileName: basename(file),
    },
    isDryRun: flags["dry-run"] === true,
    showsProgress: flags.progress === true || process.stderr.isTTY,
    base64: (await readWithin(file, MAX_IMPORT_BYTES)).toString("base64"),
    language: detectLanguage(undefined, `${Intl.DateTimeFormat().resolvedOptions().locale},en`),
  }),

  async run(services, { base64, options: given, language, isDryRun, showsProgress }, terminal) {
    const file = Buffer.from(base64, "base64");
    const watch = throttled((progress) => terminal.err(`${describeProgress(progress, language)}\n`));
    const options = { ...given, watch: showsProgress ? watch : undefined };
    if (isDryRun) {
      const preview = await previewImport(services, file, options);
      terminal.out(`${describePreview(preview, language, options.skipBadRows === true)}\n`);
      return canImport(preview, options.skipBadRows) ? 0 : 1;
    }
    const report = await importProducts(services, file, options);
    const print = report.applied ? terminal.out : terminal.err;
    print(`${describeReport(report, language).trimEnd()}\n`);
    return report.applied ? 0 : 1;
  },
};

function workbookPath(given: unknown): string | null {
  if (given === undefined) return null;
  // The check also keeps a mistyped name from replacing some other file.
  if (!/\.xlsx$/i.test(String(given)))
    throw new OperatorError(`--xlsx needs a name that ends in .xlsx, not "${given}".`);
  return String(given);
}

export const exportCommand: Command<string | null> = {
  name: "export",
  summary: "Print the products as CSV",
  needsStore: true,
  flags: { xlsx: { value: "FILE", help: "Write them to a workbook instead" } },

  prepare: async ({ flags }) => workbookPath(flags.xlsx),

  async run(services, workbook, { out }) {
    if (workbook)
      await writeFile(workbook, await exportWorkbook(services)).catch(failWith(`Cannot write ${workbook}`));
    else out(await exportProducts(services));
    return 0;
  },
};
