import * as looksLike from "./evidence.ts";
import { type Evidence, hasHeading, type Sample } from "./evidence.ts";
import { keyOf } from "./heading.ts";

/** What a column may be. Of two that may be the same thing, the lower rank is taken. */
export interface Meaning {
  column: string;
  rank: number;
}

/** The rank of a heading that a format documents. It is taken whatever its cells hold. */
export const EXACT = 0;

export function exactly(column: string | undefined): Meaning[] {
  return column ? [{ column, rank: EXACT }] : [];
}

/** Headings between commas that are as good as each other, and what their cells must look like. */
export type Wording = [column: string, headings: string, evidence?: Evidence];

/** They add nothing to "Existencia física" or "Visible en tienda". As `keyOf` leaves them. */
const IDLE_WORDS =
  /^(es|esta|is) | (actual|real|fisica|fisico|principal|tienda|web|online|catalogo|iva|current|store)\b/g;

/** Looks a heading up whatever its plurals, accents and small words. Earlier wordings rank first. */
export function vocabulary(wordings: Wording[]): (sample: Sample, all: Sample[]) => Meaning[] {
  const byKey = new Map<string, (Meaning & { evidence?: Evidence })[]>();
  for (const [index, [column, headings, evidence]] of wordings.entries()) {
    for (const key of new Set(headings.split(",").map(keyOf)))
      byKey.set(key, [...(byKey.get(key) ?? []), { column, rank: index + 1, evidence }]);
  }
  return (sample, all) => {
    const { key, bareKey } = sample.heading;
    // "Precio 1" and "Precio 2" are rivals, and "Nombre del producto" is "Nombre".
    const plainKey = bareKey
      .replace(/ \d$/, "")
      .replace(/^(product|item) | (producto|articulo|prod|art)$/, "");
    const found = byKey.get(key) ?? byKey.get(bareKey) ?? byKey.get(plainKey);
    const likely =
      found ??
      byKey
        .get(plainKey.replace(IDLE_WORDS, "").trim())
        ?.map((meaning) => ({ ...meaning, rank: meaning.rank + wordings.length }));
    return likely?.filter(({ evidence }) => evidence?.(sample, all) ?? true) ?? [];
  };
}

export const COST: RegExp =
  /\b(cost[eo]?s?|compra|purchase|mayor|mayoreo|mayorista|wholesale|standard price)\b/;
const QUANTITY = /\b(cant|cantidad(es)?|ctdad|qty|quantity|existencias?|exist|stock|unidades|uds|saldo)\b/;
/** A shift's stock sheet, whose "Venta" is the units sold. */
const MOVEMENTS = /\b(entradas?|inicio|inicial)\b/;

const isOnlyFigure: Evidence = (sample, all) =>
  looksLike.amounts(sample, all) && ![COST, QUANTITY, MOVEMENTS].some((other) => hasHeading(all, other));
const isBesideCost: Evidence = (sample, all) =>
  looksLike.amountsNotFlags(sample, all) && hasHeading(all, COST) && !hasHeading(all, MOVEMENTS);
const isOnlyCurrency: Evidence = (sample, all) =>
  (sample.heading.currency !== undefined || sample.heading.text === "$") && looksLike.amounts(sample, all);
const isPluralCount: Evidence = (sample, all) =>
  /s\b/.test(sample.heading.folded) && looksLike.counts(sample, all);
const isClosingCount: Evidence = (sample, all) => hasHeading(all, MOVEMENTS) && looksLike.counts(sample, all);
const isCountNotFlag: Evidence = (sample, all) =>
  looksLike.counts(sample, all) && !looksLike.yesOrNo(sample, all);
const isNamedSize: Evidence = (sample, all) =>
  looksLike.sizes(sample, all) ||
  looksLike.hasCell(sample, /^(grande|median[oa]|pequen[oa]|chic[oa]|small|medium|large|s|xl)$/);
const isSizeInUnit: Evidence = (sample, all) =>
  looksLike.sizes(sample, all) || /^(g|gr|kg|ml|l|lb|oz)$/i.test(sample.heading.aside);
/** Only the store's own files have a slug, and their description is one. */
const servesAsName: Evidence = (sample, all) => looksLike.names(sample, all) && !hasHeading(all, /^slug$/);

const SELLING_PRICE =
  "precio de venta, precio vta, p venta, p vta, p v, pv, pvp, p v p, precio de venta al público, precio al público, p público, precio minorista, precio de venta minorista, minorista, precio al detalle, precio al por menor, precio de venta al por menor, precio menudeo, precio al cliente, precio de venta unitario, precio unitario de venta, sales price, selling price, sell price, retail price, retail, public price";
const SELLING_KEYS = new Set(SELLING_PRICE.split(",").map(keyOf));
const DESCRIPTION = "descripción, description, descrip, descr, desc";
export const HIDING =
  "agotado, inactivo, oculto, archivado, descontinuado, suspendido, discontinued, no disponible, sold out, out of stock, hidden, inactive, archived";

/** How shops, wholesalers and tills head their lists. */
export const COMMON_WORDINGS: Wording[] = [
  ["name", "nombre, name, nombre comercial, nomb, nom", looksLike.names],
  ["name", "producto, product, prod, artículo, art, mercancía, denominación, título, title", looksLike.names],
  ["name", "item, surtido, plato, insumo, mercadería, género, goods", looksLike.names],
  ["name", DESCRIPTION, servesAsName],
  ["name", "detalle, concepto, descripción corta, renglón", servesAsName],
  ["name", "oferta", (sample, all) => servesAsName(sample, all) && !looksLike.yesOrNo(sample, all)],

  ["price", SELLING_PRICE],
  ["price", "precio, price, prec, precio normal, precio regular, regular price, precio actual"],
  [
    "price",
    "precio final, precio con iva, nuevo precio, precio nuevo, precio en tienda, precio online, precio web",
    looksLike.amounts,
  ],
  [
    "price",
    "precio unitario, precio unit, precio por unidad, precio u, precio ud, precio c u, p unitario, p unit, p u, pu, unit price, price each, precio de lista, list price, precio en efectivo",
    looksLike.amounts,
  ],
  ["price", "precio por libra, precio lb, precio por kg, precio por kilo", looksLike.amounts],
  ["price", "venta", isBesideCost],
  ["price", "", isOnlyCurrency],
  ["price", "importe, valor, tarifa, monto", isOnlyFigure],

  [
    "sale_price",
    "precio rebajado, precio de oferta, p oferta, precio de rebaja, precio con descuento, precio promocional, precio de promoción, precio promo, precio especial, discount price, discounted price, offer price, special price, promo price",
    looksLike.amounts,
  ],
  ["sale_price", "oferta, rebajado", looksLike.amountsNotFlags],

  [
    "sku",
    "código, cód, code, sku, referencia, ref, reference, clave, código interno, cód interno, código sku, item number, item no, número de artículo, no de artículo, part number",
    looksLike.codes,
  ],
  [
    "sku",
    "plu, código de barras, cód de barras, barcode, bar code, ean, ean 13, upc, gtin",
    looksLike.distinctCodes,
  ],
  ["sku", "id, identificador, artículo, item", looksLike.letteredCodes],

  [
    "category",
    "categoría, category, categories, categ, cat, nombre de categoría, category name",
    looksLike.words,
  ],
  [
    "category",
    "familia, fam, family, departamento, depto, dpto, department, sección, section, rubro",
    looksLike.words,
  ],
  ["category", "grupo, group, línea, clasificación, pasillo, aisle, colección, collection", looksLike.words],
  ["category", "subcategoría, subfamilia, subgrupo, subcategory", looksLike.words],
  [
    "category",
    "tipo, clase, type",
    (sample, all) =>
      looksLike.words(sample, all) &&
      !looksLike.hasCell(sample, /^(simple|variable|bien(es)?|servicio|service|producto?)$/),
  ],

  [
    "stock",
    "existencia final, exist final, saldo final, inventario final, stock final, cantidad final",
    looksLike.counts,
  ],
  [
    "stock",
    "existencias, exist, inventario, inv, inventory, stock, stock actual, existencia actual, inventario actual, cantidad disponible, cant disponible, cant disp, stock disponible, unidades disponibles, cantidad en stock, cantidad en existencia, cantidad en inventario, unidades en stock, unidades en existencia, units in stock, stock quantity, stock qty, inventory quantity, quantity in stock, quantity available, available quantity, on hand, quantity on hand, qty on hand",
    looksLike.counts,
  ],
  ["stock", "cantidad, cant, ctdad, ctd, cdad, quantity, qty, saldo, quedan, almacén", looksLike.counts],
  ["stock", "disponible, disponibilidad, disp, available, availability, in stock, hay", isCountNotFlag],
  ["stock", "unidades, uds, units, piezas", isPluralCount],
  ["stock", "final", isClosingCount],

  [
    "published",
    "publicado, publicar, published, visible, mostrar, activo, activa, active, habilitado, enabled, en venta, se vende, vender, vendible, disponible para la venta, disponible, disponibilidad, disp, available for sale, available, availability",
    looksLike.yesOrNo,
  ],
  // A bare "Sale" marks a discount.
  [
    "published",
    "for sale",
    (sample, all) => sample.heading.folded.includes("for") && looksLike.yesOrNo(sample, all),
  ],
  ["published", "estado, estatus, status, situación", looksLike.yesOrNo],
  ["published", `en stock, in stock, en existencia, hay, ${HIDING}`, looksLike.yesOrNo],

  ["size", "tamaño, size, talla", isNamedSize],
  ["size", "gramaje, contenido, contenido neto, peso neto, capacidad, net weight, net content", isSizeInUnit],
  [
    "size",
    "presentación, formato, envase, empaque, medida, peso, volumen, subtítulo, subtitle, format, pack size, package size, pack, packaging, weight, volume",
    looksLike.sizes,
  ],

  ["short_description", "descripción corta, descripción breve, short description, resumen"],
  ["full_description", `${DESCRIPTION}, long description`, looksLike.words],
  ["full_description", "detalle, details, características", looksLike.words],

  ["currency", "moneda, currency, divisa"],
];

const PICTURE = /\b(imagen|imag|img|foto|fotografia|photo|pictur|thumbnail|miniatura|galeria)\b/;
const AROUND_PICTURE =
  /\b(url|link|enlac|src|main|principal|secondary|secundaria|adicional|extra|producto?|\d+)\b/g;

/** There may be several, under headings of any wording. */
export function holdsPictures(sample: Sample, all: Sample[]): boolean {
  const { bareKey } = sample.heading;
  if (!PICTURE.test(bareKey)) return !/logo|icon/.test(bareKey) && looksLike.pictureFiles(sample, all);
  if (sample.cells.length > 0) return looksLike.addresses(sample, all);
  return bareKey.replace(PICTURE, "").replace(AROUND_PICTURE, "").trim() === "";
}

/** Beside one of these, a bare "Precio" may be the cost. */
export function isSellingPrice({ heading, cells }: Sample): boolean {
  return cells.length > 0 && SELLING_KEYS.has(heading.key);
}
