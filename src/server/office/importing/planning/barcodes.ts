import { barcodeKey } from "#domain/catalog/barcode.ts";
import type { ProductRow } from "#server/catalog/products/tables.ts";
import type { ProductDraft, Reading } from "../common/draft.ts";
import { planMessages } from "../common/messages.ts";
import { paced } from "../common/pace.ts";
import { groupBy } from "./group-by.ts";
import type { Matching } from "./match.ts";

const keyOf = (code: string | null | undefined): string | undefined => (code ? barcodeKey(code) : undefined);

/** The product that a scanner would find for a code. */
async function scannerOf(known: ProductRow[]): Promise<(code: string | undefined) => ProductRow | undefined> {
  const byBarcode = await groupBy(known, ({ barcode }) => keyOf(barcode));
  const bySku = await groupBy(known, ({ sku }) => keyOf(sku));
  return (code) => (byBarcode.get(keyOf(code)) ?? bySku.get(keyOf(code)))?.[0];
}

/** The product that each row's barcode names. A code that several rows have names none, nor does one beside another SKU. */
export async function findByBarcodes(
  drafts: ProductDraft[],
  known: ProductRow[],
): Promise<Map<ProductDraft, ProductRow>> {
  const found = new Map<ProductDraft, ProductRow>();
  if (!drafts.some(({ barcode }) => barcode)) return found;
  const scan = await scannerOf(known);
  for (const [draft, twin] of (await groupBy(drafts, ({ barcode }) => keyOf(barcode))).values()) {
    const product = draft && !twin && scan(draft.barcode);
    if (!product) continue;
    if ([draft.sku, product.sku].some((sku) => !sku || keyOf(sku) === keyOf(draft.barcode)))
      found.set(draft, product);
  }
  return found;
}

const withoutZeros = (code: string): string => barcodeKey(code).replace(/^0+/, "");

/** Leaves a row its barcode only if that is new and free. A taken one is a warning: the rest of the row is good. */
export async function settleBarcodes(
  matching: Matching,
  known: ProductRow[],
  file: Reading,
): Promise<Matching> {
  if (!matching.rows.some(({ draft }) => draft.barcode)) return matching;
  const scan = await scannerOf(known);
  const given = new Map<string, string>();
  const rows: Matching["rows"] = [];
  const warnings = [...matching.warnings];
  function takes({ row, barcode, name }: ProductDraft, before: ProductRow | undefined): boolean {
    // A spreadsheet drops the leading zeros of the code that was exported.
    if (!barcode || (before?.barcode && withoutZeros(before.barcode) === withoutZeros(barcode))) return false;
    const holder = scan(barcode);
    const rival = holder && holder !== before ? holder.name.es : given.get(barcodeKey(barcode));
    if (rival === undefined) given.set(barcodeKey(barcode), name.es ?? before?.name.es ?? "");
    else {
      const column = file.headings.barcode ?? file.headings.sku;
      warnings.push({ row, column, value: barcode, cause: planMessages.barcodeTaken(rival) });
    }
    return rival === undefined;
  }
  for await (const { draft, before } of paced(matching.rows))
    rows.push({ draft: takes(draft, before) ? draft : { ...draft, barcode: undefined }, before });
  return { ...matching, rows, warnings };
}
