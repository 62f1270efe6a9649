import type { Language } from "#domain/language.ts";
import { loadProducts } from "../catalog/load-products.ts";
import { toCsv } from "../platform/csv.ts";
import { guardWorkbookCell } from "../platform/formula-guard.ts";
import type { Services } from "../services.ts";
import { OWN_COLUMN_NAMES, type OwnColumn, SPANISH_HEADINGS } from "./formats/own-columns.ts";
import { inBatches, paced } from "./pace.ts";
import { cellsOf } from "./product-cells.ts";
import { loadCategories } from "./stored-catalog.ts";
import { type WorkbookColumn, writeWorkbook } from "./xlsx/write-workbook.ts";

export interface ExportOptions {
  /** Of the headings. */
  language?: Language;
  /** The headings alone, to fill in. */
  isTemplate?: boolean;
}

const NUMBERS: Partial<Record<OwnColumn, WorkbookColumn["kind"]>> = {
  price: "amount",
  sale_price: "amount",
  stock: "count",
};

function columnsIn(language: Language = "en"): WorkbookColumn[] {
  return OWN_COLUMN_NAMES.map((column) => ({
    heading: language === "es" ? SPANISH_HEADINGS[column] : column,
    kind: NUMBERS[column] ?? "text",
    width: /name|description/.test(column) ? 36 : 16,
  }));
}

/** Every product, published or not. */
async function productRows({ db }: Services, { isTemplate }: ExportOptions): Promise<string[][]> {
  if (isTemplate) return [];
  const products = await loadProducts(db);
  const names = new Map((await loadCategories(db)).map(({ id, name }) => [id, name]));
  const rows: string[][] = [];
  for await (const product of paced(products)) {
    const cells = cellsOf(product, names.get(product.categoryId ?? 0));
    rows.push(OWN_COLUMN_NAMES.map((column) => cells[column]));
  }
  return rows;
}

/** The store's own CSV. */
export async function exportProducts(services: Services, options: ExportOptions = {}): Promise<string> {
  const headings = columnsIn(options.language).map(({ heading }) => heading);
  let text = "";
  for await (const batch of inBatches([headings, ...(await productRows(services, options))])) {
    text += toCsv(batch);
  }
  return text;
}

export async function exportWorkbook(services: Services, options: ExportOptions = {}): Promise<Buffer> {
  const rows: string[][] = [];
  for await (const row of paced(await productRows(services, options))) rows.push(row.map(guardWorkbookCell));
  return writeWorkbook(columnsIn(options.language), rows);
}
