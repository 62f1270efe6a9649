import { toDecimal } from "#domain/money/money.ts";
import { MAX_PRICE } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";

export const productMessages = {
  unknown: { es: "Ese producto no existe.", en: "That product does not exist." },
  skuTaken: (name: string): Localized => ({
    es: `Ese código ya es de «${name}».`,
    en: `That SKU already belongs to “${name}”.`,
  }),
  saleNotLower: (salePrice: number): Localized => ({
    es: `El precio rebajado, ${toDecimal(salePrice)}, debe ser menor que el precio.`,
    en: `The sale price, ${toDecimal(salePrice)}, must be below the price.`,
  }),
  unmeantZero: {
    es: "Escribe un precio mayor que 0, o marca «Es gratis» en el producto.",
    en: "Enter a price above 0, or tick “It is free” on the product.",
  },
  saleEndsFirst: {
    es: "La rebaja no puede terminar antes de empezar.",
    en: "The sale cannot end before it starts.",
  },
  archived: {
    es: "Está archivado. Restáuralo antes de publicarlo.",
    en: "It is archived. Restore it before you publish it.",
  },
  priceMoved: {
    es: "El precio cambió mientras lo editabas, así que no se guardó nada.",
    en: "The price changed while you were editing it, so nothing was saved.",
  },
};

export const priceChangeMessages = {
  nothingChanges: {
    es: "Con estos datos no cambia el precio de ningún producto.",
    en: "With these figures, no product's price changes.",
  },
  notPositive: (name: string): Localized => ({
    es: `«${name}» quedaría en cero o menos. Revisa el cambio y el redondeo.`,
    en: `“${name}” would be left at zero or less. Check the change and the rounding.`,
  }),
  tooHigh: (name: string): Localized => ({
    es: `«${name}» pasaría del precio máximo, ${toDecimal(MAX_PRICE)}.`,
    en: `“${name}” would pass the highest price, ${toDecimal(MAX_PRICE)}.`,
  }),
  stale: {
    es: "Los precios ya no son los de la vista previa: o este cambio ya se aplicó, o alguien hizo otro. Ahora no se cambió nada. Revisa la lista antes de repetirlo.",
    en: "The prices are no longer those of the preview: either this change was already applied, or someone made another. Nothing was changed now. Check the list before you repeat it.",
  },
};

export const categoryMessages = {
  unknown: { es: "Esa categoría ya no existe.", en: "That category no longer exists." },
  nameTaken: {
    es: "Ya hay una categoría con ese nombre.",
    en: "There is already a category with that name.",
  },
};

type Deed = [es: string, en: string];

const about =
  ([es, en]: Deed) =>
  (name: string): Localized => ({ es: `${es} «${name}»`, en: `${en} “${name}”` });

export const summaries: Record<
  | "productCreated"
  | "productChanged"
  | "productArchived"
  | "productRestored"
  | "stockChanged"
  | "categoryCreated"
  | "categoryRenamed"
  | "categoryMoved"
  | "categoryDeleted",
  (name: string) => Localized
> = {
  productCreated: about(["Creó el producto", "Created the product"]),
  productChanged: about(["Cambió el producto", "Changed the product"]),
  productArchived: about(["Archivó el producto", "Archived the product"]),
  productRestored: about(["Restauró el producto", "Restored the product"]),
  stockChanged: about(["Cambió las existencias de", "Changed the stock of"]),
  categoryCreated: about(["Creó la categoría", "Created the category"]),
  categoryRenamed: about(["Cambió la categoría", "Changed the category"]),
  categoryMoved: about(["Cambió de lugar la categoría", "Moved the category"]),
  categoryDeleted: about(["Eliminó la categoría", "Deleted the category"]),
};
