import { fromThousandths, showLine, showQuantity } from "#domain/catalog/quantity.ts";
import { DEFAULT_STEPS } from "#domain/catalog/sold-as.ts";
import { UNIT_NAMES } from "#domain/catalog/unit-names.ts";
import { toDecimal } from "#domain/money/money.ts";
import {
  type Author,
  changedFields,
  type Described,
  describedText,
  logChange,
  yesOrNo,
} from "#server/people/change-log/record.ts";
import type { ShownValue } from "#server/people/change-log/tables.ts";
import { mainCurrencyCode } from "#server/terms/currencies/read.ts";
import type { Db } from "../../platform/database/database.ts";
import { categoryName } from "../products/categories.ts";
import { summaries } from "../products/messages.ts";
import { saleDays, standInFor } from "../products/present-admin.ts";
import { readContents } from "../products/sellable.ts";
import type { ProductRow } from "../products/tables.ts";
import { changeProduct } from "../products/write.ts";

const LONGEST_VALUE = 300;

function shorten(value: ShownValue): ShownValue {
  const letters = typeof value === "string" ? [...value] : [];
  return letters.length > LONGEST_VALUE ? `${letters.slice(0, LONGEST_VALUE).join("")}…` : value;
}

/** A plain product has none of these, and so logs none. */
async function describeSoldAs(tx: Db, row: ProductRow, currency: string): Promise<Described> {
  const { contents } = (await readContents(tx, [row]))(row);
  const listed = (items: string[]): ShownValue => items.join(" | ") || null;
  const parts = contents.map(({ product: { name, unit }, quantity }) =>
    showLine({ name: name.es, unit, quantity: fromThousandths(quantity) }),
  );
  const tiers = row.tiers.map(
    ({ from, price }) => `${showQuantity(from, row.unit)}: ${toDecimal(price)} ${currency}`,
  );
  const isPlain = row.unit === "each";
  return [
    [{ es: "Se vende por", en: "Sold by the" }, isPlain ? null : UNIT_NAMES[row.unit]],
    [
      { es: "En múltiplos de", en: "In multiples of" },
      isPlain && row.step === DEFAULT_STEPS.each ? null : showQuantity(row.step, row.unit),
    ],
    [{ es: "Productos del combo", en: "Parts of the combo" }, listed(parts)],
    [{ es: "Precios por mayor", en: "Wholesale prices" }, listed(tiers)],
    [
      { es: "Máximo por pedido", en: "Maximum per order" },
      row.maxPerOrder === null ? null : showQuantity(row.maxPerOrder, row.unit),
    ],
    [{ es: "Familia", en: "Family" }, row.family],
    [{ es: "Opciones", en: "Options" }, listed(row.options.map(({ name, value }) => `${name}: ${value}`))],
  ];
}

async function describe(tx: Db, row: ProductRow, currency: string): Promise<Described> {
  const money = (amount: number | null): ShownValue =>
    amount === null ? null : `${toDecimal(amount)} ${currency}`;
  const days = saleDays(row);
  return [
    ...describedText({ es: "Nombre", en: "Name" }, row.name),
    [{ es: "Código (SKU)", en: "SKU" }, row.sku],
    [{ es: "Código de barras", en: "Barcode" }, row.barcode],
    [{ es: "Categoría", en: "Category" }, await categoryName(tx, row.categoryId)],
    [{ es: "Precio", en: "Price" }, money(row.price)],
    [{ es: "Precio rebajado", en: "Sale price" }, money(row.salePrice)],
    [{ es: "Gratis", en: "Free" }, row.isFree ? yesOrNo(true) : null],
    [{ es: "Primer día de la rebaja", en: "First day of the sale" }, days.sale_starts_on],
    [{ es: "Último día de la rebaja", en: "Last day of the sale" }, days.sale_ends_on],
    [{ es: "Costo", en: "Cost" }, money(row.cost)],
    ...(await describeSoldAs(tx, row, currency)),
    [{ es: "Aviso de pocas existencias", en: "Low stock warning" }, String(row.lowStockAt)],
    ...describedText({ es: "Descripción corta", en: "Short description" }, row.shortDescription),
    ...describedText({ es: "Descripción completa", en: "Full description" }, row.fullDescription),
    [{ es: "Publicado", en: "Published" }, yesOrNo(row.isPublished)],
    [{ es: "Archivado", en: "Archived" }, yesOrNo(row.archivedAt !== null)],
  ];
}

/** Ids mean nothing to a reader, so pictures are compared by id and told by number. */
function picturesChange(before: ProductRow | null, after: ProductRow): ReturnType<typeof changedFields> {
  const [from, to] = [before, after].map(
    (row) => row?.pictures.map((picture) => picture.id ?? standInFor(picture)) ?? [],
  );
  if (!from || !to || String(from) === String(to)) return [];
  const count = String(to.length);
  const now = from.length === to.length ? { es: `${count}, cambiadas`, en: `${count}, changed` } : count;
  return [{ field: { es: "Fotos", en: "Pictures" }, from: before && String(from.length), to: now }];
}

export async function logProduct(
  tx: Db,
  author: Author,
  deed: keyof typeof summaries,
  before: ProductRow | null,
  after: ProductRow,
): Promise<void> {
  const currency = await mainCurrencyCode(tx);
  const changed = changedFields(
    before && (await describe(tx, before, currency)),
    await describe(tx, after, currency),
  );
  const fields = [
    ...changed.map(({ field, from, to }) => ({ field, from: shorten(from), to: shorten(to) })),
    ...picturesChange(before, after),
  ];
  if (fields.length > 0)
    await logChange(tx, author, {
      area: "products",
      recordId: after.id,
      summary: summaries[deed](after.name.es),
      fields,
    });
}

export async function changeAndLog(
  tx: Db,
  author: Author,
  deed: keyof typeof summaries,
  before: ProductRow,
  values: Partial<Omit<ProductRow, "stock">>,
): Promise<ProductRow> {
  const after = await changeProduct(tx, before.id, values);
  await logProduct(tx, author, deed, before, after);
  return after;
}
