import { fold } from "#domain/text/text.ts";

/** The store's own columns, in the export's order, each with its Spanish heading and then others that mean it. */
const OWN_COLUMNS = {
  sku: ["código", "referencia", "code"],
  name: ["nombre", "producto", "product", "nombre del producto", "product name"],
  category: ["categoría", "categorias", "categories"],
  subcategory: ["subcategoría", "subcategorias", "subcategories"],
  price: ["precio", "precio de venta"],
  stock: ["existencias", "existencia", "inventario", "cantidad", "quantity"],
  short_description: ["descripción corta", "descripcion breve"],
  full_description: ["descripción", "descripcion completa", "descripcion larga", "description"],
  images: ["fotos", "imagenes", "imagen", "foto", "image"],
  slug: ["slug"],
  sale_price: ["precio rebajado", "precio de oferta"],
  sale_starts: ["inicio de rebaja", "inicio de la rebaja"],
  sale_ends: ["fin de rebaja", "fin de la rebaja"],
  published: ["publicado"],
  name_en: ["nombre en inglés", "nombre en"],
  category_en: ["categoría en inglés", "categoria en"],
  subcategory_en: ["subcategoría en inglés", "subcategoria en"],
  short_description_en: ["descripción corta en inglés", "descripcion corta en"],
  full_description_en: ["descripción en inglés", "descripcion en", "descripcion completa en ingles"],
  free: ["gratis"],
  unit: ["unidad", "unidad de venta", "se vende por"],
  step: ["paso", "incremento", "múltiplo"],
  parts: ["componentes", "partes", "productos del combo", "contenido del combo"],
  family: ["familia"],
  options: ["opciones", "opción"],
  tiers: ["precios por cantidad", "precios por mayor", "precio por mayor", "mayoreo", "escalas", "tramos"],
  max_per_order: ["máximo por pedido", "máx por pedido", "límite por pedido", "maximum per order"],
  cost: ["costo", "coste"],
  barcode: ["código de barras"],
  stock_stamp: ["sello de existencias"],
} satisfies Record<string, [string, ...string[]]>;

export type OwnColumn = keyof typeof OWN_COLUMNS;

/** The columns that hold amounts, which must be in the main currency. */
export const MONEY: string[] = ["price", "sale_price", "tiers", "cost"];

export const OWN_COLUMN_NAMES = Object.keys(OWN_COLUMNS) as OwnColumn[];

const BY_HEADING = new Map(
  OWN_COLUMN_NAMES.flatMap((column) =>
    [column, ...OWN_COLUMNS[column]].map((heading) => [fold(heading), column]),
  ),
);

export function ownColumnOf(foldedHeading: string): OwnColumn | undefined {
  return BY_HEADING.get(foldedHeading);
}

export function spanishHeading(column: OwnColumn): string {
  return OWN_COLUMNS[column][0];
}

/** Whether an export heads the column so, in either language. */
export function isExportHeading(foldedHeading: string): boolean {
  const column = ownColumnOf(foldedHeading);
  return column !== undefined && [column, spanishHeading(column)].map(fold).includes(foldedHeading);
}
