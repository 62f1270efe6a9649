import type { Localized } from "../text/language.ts";

/** The parts of the catalogue that the merchant's list can show. With none, it shows all but the archive. */
export const PRODUCT_VIEWS = [
  "published",
  "unpublished",
  "low_stock",
  "sold_out",
  "zero_price",
  "no_cost",
  "archived",
] as const;
export type ProductView = (typeof PRODUCT_VIEWS)[number];

export const PRODUCT_VIEW_NAMES: Record<ProductView, Localized> = {
  published: { es: "Publicados", en: "Published" },
  unpublished: { es: "Sin publicar", en: "Unpublished" },
  low_stock: { es: "Quedan pocos", en: "Low stock" },
  sold_out: { es: "Agotados", en: "Sold out" },
  zero_price: { es: "Con precio 0", en: "Priced at 0" },
  no_cost: { es: "Sin costo anotado", en: "With no cost" },
  archived: { es: "Archivados", en: "Archived" },
};
