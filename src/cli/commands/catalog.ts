import { detectLanguage, type Language } from "#domain/language.ts";
import { exportProducts } from "#server/importing/export-products.ts";
import { importProducts } from "#server/importing/import-products.ts";
import { MAX_IMPORT_BYTES } from "#server/importing/limits.ts";
import { describeReport } from "#server/importing/report.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { ensureStore } from "../demo-store.ts";
import type { Command } from "./command.ts";
import { readWithin } from "./files.ts";

interface Import {
  base64: string;
  options: Parameters<typeof importProducts>[2];
  language: Language;
}

function parseDecimalMark(given: unknown): "," | "." | undefined {
  if (given === undefined) return undefined;
  if (given === "comma") return ",";
  if (given === "point") return ".";
  throw new OperatorError(`--decimal must be comma or point, not "${given}".`);
}

export const importCommand: Command<Import> = {
  name: "import",
  summary: "Add or update products from a Jabita or WooCommerce CSV",
  takesFile: true,
  flags: {
    "fetch-images": { help: "Download the pictures that the file links to" },
    "skip-bad-rows": { help: "Import the good rows even if some are bad" },
    decimal: { value: "comma|point", help: "The decimal mark of the file's prices" },
  },

  prepare: async ({ file, flags }) => ({
    options: {
      fetchImages: flags["fetch-images"] === true,
      skipBadRows: flags["skip-bad-rows"] === true,
      decimalMark: parseDecimalMark(flags.decimal),
    },
    base64: (await readWithin(file, MAX_IMPORT_BYTES)).toString("base64"),
    language: detectLanguage(undefined, `${Intl.DateTimeFormat().resolvedOptions().locale},en`),
  }),

  async run(services, { base64, options, language }, terminal) {
    await ensureStore(services, terminal);
    const report = await importProducts(services, Buffer.from(base64, "base64"), options);
    const print = report.applied ? terminal.out : terminal.err;
    print(`${describeReport(report, language).trimEnd()}\n`);
    return report.applied ? 0 : 1;
  },
};

export const exportCommand: Command<null> = {
  name: "export",
  summary: "Print the products as CSV",
  needsStore: true,

  prepare: async () => null,

  async run(services, _, { out }) {
    out(await exportProducts(services));
    return 0;
  },
};
