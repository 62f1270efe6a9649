import { COST_WORDINGS } from "./costs.ts";
import * as looksLike from "./evidence.ts";
import { type Evidence, hasHeading, isStockSheet, type Sample } from "./evidence.ts";
import { keyOf } from "./heading.ts";
import { COST, PRICE_WORDINGS } from "./prices.ts";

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

/** These words add nothing to "Existencia física" or "Visible en tienda". As `keyOf` leaves them. */
const IDLE_WORDS =
  /^(es|esta|is) | (actual|real|fisica|fisico|principal|tienda|almacen|web|online|catalogo|iva|current|store)\b/g;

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
      // Square follows it with the shop's name.
      .replace(/^current quantity .*/, "quantity on hand")
      .replace(/^(producto?|item) | (producto|articulo|prod|art)$/, "");
    const found = byKey.get(key) ?? byKey.get(bareKey) ?? byKey.get(plainKey);
    const likely =
      found ??
      byKey
        .get(plainKey.replace(IDLE_WORDS, "").trim())
        ?.map((meaning) => ({ ...meaning, rank: meaning.rank + wordings.length }));
    return likely?.filter(({ evidence }) => evidence?.(sample, all) ?? true) ?? [];
  };
}

const isPluralCount: Evidence = (sample, all) =>
  /s\b/.test(sample.heading.folded) && looksLike.counts(sample, all);
const isClosingCount: Evidence = (sample, all) => isStockSheet(all) && looksLike.counts(sample, all);
/** Without its small word, "En venta" is what was sold and "En stock" how many there are. */
const isAnsweredPhrase: Evidence = (sample, all) =>
  /\b(en|a la|for|in) (venta|sale|stock|existencia)\b/.test(sample.heading.folded) &&
  !isStockSheet(all) &&
  looksLike.yesOrNo(sample, all);
const isCodeBesideDescription: Evidence = (sample, all) =>
  looksLike.distinctCodes(sample, all) && hasHeading(all, /^(desc|nombre|name|detalle)/);
const isNamedSize: Evidence = (sample, all) =>
  looksLike.sizes(sample, all) ||
  looksLike.hasCell(sample, /^(grande|median[oa]|pequen[oa]|chic[oa]|small|medium|large|s|xl)$/);
/** What a combo holds: "10 lb pollo, 1 L aceite". */
const CONTENTS = /\d.* \p{L}{4,} \d.* \p{L}{4,}/u;
const isSizeInUnit: Evidence = (sample, all) =>
  (looksLike.sizes(sample, all) && !looksLike.hasCell(sample, CONTENTS)) ||
  /^(g|gr|kg|ml|l|lb|oz)$/i.test(sample.heading.aside);
/** Only the store's own files have a slug, and their description is one. */
const servesAsName: Evidence = (sample, all) => looksLike.names(sample, all) && !hasHeading(all, /^slug$/);

/** "Unid. disponibles", "Qty in stock" and the like. */
const UNITS_IN_STOCK = "cantidad cant unidades unid uds quantity qty units"
  .split(" ")
  .flatMap((units) =>
    "disponible, disp, en stock, en existencia, en inventario, en almacén, in stock, available, on hand"
      .split(",")
      .map((where) => `${units} ${where}`),
  );
const DESCRIPTION = "descripción, description, descrip, descr, desc";
const BARCODE = "código de barras, cód de barras, barcode, bar code, ean, ean 13, upc, gtin";
const SIZE = "tamaño, size, talla";
const CONTENT = "gramaje, contenido, contenido neto, peso neto, capacidad, net weight, net content";
const PACK =
  "presentación, formato, envase, empaque, medida, peso, volumen, subtítulo, subtitle, format, pack size, package size, pack, packaging, weight, volume";
export const UNIT = "u m, um, udm, uom, unidad, unit, unidad de medida, unit of measure";
export const VARIATION = "variation name, nombre de la variante, nombre de la variación";
export const HIDING =
  "agotado, inactivo, oculto, archivado, descontinuado, suspendido, discontinued, no disponible, sold out, out of stock, hidden, inactive, archived";

/** How shops, wholesalers and tills head their lists. */
export const COMMON_WORDINGS: Wording[] = [
  ["name", "nombre, name, nombre comercial, nomb, nom", looksLike.names],
  ["name", "producto, product, prod, artículo, art, mercancía, denominación, título, title", looksLike.names],
  ["name", "item, surtido, plato, combo, insumo, mercadería, género, goods", looksLike.names],
  ["name", DESCRIPTION, servesAsName],
  ["name", "detalle, concepto, descripción corta, renglón", servesAsName],
  ["name", "oferta", (sample, all) => servesAsName(sample, all) && !looksLike.yesOrNo(sample, all)],

  ...PRICE_WORDINGS,
  ...COST_WORDINGS,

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
  ["sku", `plu, ${BARCODE}`, looksLike.distinctCodes],
  ["barcode", `${BARCODE}, código de barra, cód barra, código ean, ean13, código upc`, looksLike.codes],
  ["sku", "id, identificador, artículo, item", looksLike.letteredCodes],
  ["sku", "producto, product, artículo", isCodeBesideDescription],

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
  [
    "subcategory",
    "subcategoría, sub categoría, subcat, subfamilia, sub familia, subgrupo, sub grupo, subdepartamento, subsección, subrubro, sublínea, subcategory, sub category",
    looksLike.words,
  ],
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
  ["stock", "final, cierre, quedan", isClosingCount],
  [
    "stock",
    `existencias, exist, inventario, inv, inventory, stock, stock actual, existencia actual, existencia física, existencia real, existencia en almacén, existencia en tienda, inventario actual, stock disponible, existencia disponible, stock quantity, stock qty, inventory quantity, available quantity, current quantity, on hand, ${UNITS_IN_STOCK}`,
    looksLike.counts,
  ],
  ["stock", "cantidad, cant, ctdad, ctd, cdad, quantity, qty, saldo, quedan, almacén", looksLike.counts],
  ["stock", "disponible, disponibilidad, disp, available, availability, in stock, hay", looksLike.counts],
  ["stock", "unidades, uds, units, piezas", isPluralCount],

  [
    "published",
    "publicado, publicar, published, visible, mostrar, activo, activa, active, habilitado, enabled, se vende, vender, vendible, disponible para la venta, disponible, disponibilidad, disp, available for sale, available, availability",
    looksLike.yesOrNo,
  ],
  ["published", "en venta, for sale", isAnsweredPhrase],
  ["published", "estado, estatus, status, situación", looksLike.yesOrNo],
  ["published", "en stock, in stock, en existencia", isAnsweredPhrase],
  ["published", `hay, ${HIDING}`, looksLike.yesOrNo],

  ["size", VARIATION],
  ["size", SIZE, isNamedSize],
  ["size", CONTENT, isSizeInUnit],
  ["size", PACK, looksLike.sizes],

  ["short_description", "descripción corta, descripción breve, short description, resumen"],
  ["full_description", `${DESCRIPTION}, long description`, looksLike.words],
  ["full_description", "detalle, details, características, contenido", looksLike.words],

  ["trait", `marca, brand, color, colour, sabor, flavor, aroma, variante, ${UNIT}`, looksLike.words],
  ["trait", `${SIZE}, ${CONTENT}, ${PACK}`],
  [
    "currency",
    "moneda, mon, tipo de moneda, moneda de venta, moneda de pago, currency, divisa",
    looksLike.words,
  ],
];

const PICTURE = /\b(imagen|imag|img|foto|fotografia|photo|pictur|thumbnail|miniatura|galeria)\b/;
const AROUND_PICTURE =
  /\b(url|link|enlac|src|main|principal|secondary|secundaria|adicional|extra|producto?|\d+)\b/g;

/** Pictures may be in several columns, under headings of any wording. */
export function holdsPictures(sample: Sample, all: Sample[]): boolean {
  const { bareKey } = sample.heading;
  if (!PICTURE.test(bareKey)) return !/logo|icon/.test(bareKey) && looksLike.pictureFiles(sample, all);
  if (sample.cells.length > 0) return looksLike.addresses(sample, all);
  return bareKey.replace(PICTURE, "").replace(AROUND_PICTURE, "").trim() === "";
}

/** Currencies count under any heading but a cost's. */
export function holdsCurrencies(sample: Sample, all: Sample[]): boolean {
  return sample.heading.text !== "" && !COST.test(sample.heading.folded) && looksLike.currencies(sample, all);
}
