import { fold } from "#domain/text/text.ts";

/** The store's own columns, in the export's order, each with the other folded headings that mean it. */
export const OWN_COLUMNS = {
  sku: ["codigo", "referencia", "code"],
  name: ["nombre", "producto", "product", "nombre del producto", "product name"],
  category: ["categoria", "categorias", "categories"],
  price: ["precio", "precio de venta"],
  stock: ["existencias", "existencia", "inventario", "cantidad", "quantity"],
  short_description: ["descripcion corta", "descripcion breve"],
  full_description: ["descripcion", "descripcion completa", "descripcion larga", "description"],
  images: ["imagenes", "imagen", "fotos", "foto", "image"],
  slug: [],
  sale_price: ["precio rebajado", "precio de oferta"],
  sale_starts: ["inicio de rebaja", "inicio de la rebaja"],
  sale_ends: ["fin de rebaja", "fin de la rebaja"],
  published: ["publicado"],
  name_en: ["nombre en", "nombre en ingles"],
  category_en: ["categoria en", "categoria en ingles"],
  short_description_en: ["descripcion corta en", "descripcion corta en ingles"],
  full_description_en: ["descripcion en", "descripcion en ingles", "descripcion completa en ingles"],
  free: ["gratis"],
  stock_stamp: ["sello de existencias"],
} satisfies Record<string, string[]>;

export type OwnColumn = keyof typeof OWN_COLUMNS;

export const OWN_COLUMN_NAMES = Object.keys(OWN_COLUMNS) as OwnColumn[];

const BY_HEADING = new Map(
  OWN_COLUMN_NAMES.flatMap((column) =>
    [fold(column), ...OWN_COLUMNS[column]].map((heading) => [heading, column]),
  ),
);

export function ownColumnOf(foldedHeading: string): OwnColumn | undefined {
  return BY_HEADING.get(foldedHeading);
}

/** What the back office's Spanish export calls them. */
export const SPANISH_HEADINGS: Record<OwnColumn, string> = {
  sku: "código",
  name: "nombre",
  category: "categoría",
  price: "precio",
  stock: "existencias",
  short_description: "descripción corta",
  full_description: "descripción",
  images: "fotos",
  slug: "slug",
  sale_price: "precio rebajado",
  sale_starts: "inicio de rebaja",
  sale_ends: "fin de rebaja",
  published: "publicado",
  name_en: "nombre en inglés",
  category_en: "categoría en inglés",
  short_description_en: "descripción corta en inglés",
  full_description_en: "descripción en inglés",
  free: "gratis",
  stock_stamp: "sello de existencias",
};

/** Whether an export heads the column so, in either language. */
export function isExportHeading(foldedHeading: string): boolean {
  const column = ownColumnOf(foldedHeading);
  return column !== undefined && [column, SPANISH_HEADINGS[column]].map(fold).includes(foldedHeading);
}
