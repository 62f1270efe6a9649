import { toDecimal } from "#domain/money/money.ts";
import { MAX_PRICE } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";
import { deedOn } from "#server/people/change-log/record.ts";

export const catalogMessages = {
  unknownProduct: {
    es: "Ese producto no existe o ya no está a la venta.",
    en: "That product does not exist or is no longer for sale.",
  },
  minAboveMax: {
    es: "El precio mínimo no puede ser mayor que el máximo.",
    en: "The minimum price cannot be above the maximum.",
  },
} satisfies Record<string, Localized>;

export const productMessages = {
  unknown: { es: "Ese producto no existe.", en: "That product does not exist." },
  skuTaken: (name: string): Localized => ({
    es: `Ese código ya es de «${name}».`,
    en: `That SKU already belongs to “${name}”.`,
  }),
  barcodeTaken: (name: string, isArchived: boolean): Localized => ({
    es: `Ese código de barras ya es de «${name}»${isArchived ? ", que está archivado" : ""}.`,
    en: `That barcode already belongs to “${name}”${isArchived ? ", which is archived" : ""}.`,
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
  partsChanged: {
    es: "Un combo cambió mientras tanto, así que no se guardó nada. Inténtalo de nuevo.",
    en: "A combo changed meanwhile, so nothing was saved. Try again.",
  },
  priceMoved: {
    es: "El precio cambió mientras lo editabas, así que no se guardó nada.",
    en: "The price changed while you were editing it, so nothing was saved.",
  },
  costIsOwners: {
    es: "Solo un dueño puede anotar un costo. No se guardó nada.",
    en: "Only an owner can set a cost. Nothing was saved.",
  },
  comboCost: (name: string): Localized => ({
    es: `«${name}» es un combo: su costo es el de sus productos.`,
    en: `“${name}” is a combo: its cost is that of its parts.`,
  }),
};

export const familyMessages = {
  none: (name: string): Localized => ({
    es: `«${name}» no tiene variantes.`,
    en: `“${name}” has no variants.`,
  }),
  about: (name: string, { es, en }: Localized): Localized => ({
    es: es.includes(`«${name}»`) ? es : `«${name}»: ${es}`,
    en: en.includes(`“${name}”`) ? en : `“${name}”: ${en}`,
  }),
  left: (name: string, family: string): Localized => ({
    es: `«${name}» no es de la familia «${family}». No se guardó nada.`,
    en: `“${name}” is not in the family “${family}”. Nothing was saved.`,
  }),
  renamed: (family: string): Localized => ({
    es: `Mientras editabas, la familia pasó a llamarse «${family}». No se guardó nada.`,
    en: `While you were editing, the family was renamed “${family}”. Nothing was saved.`,
  }),
  nameTaken: (family: string): Localized => ({
    es: `Ya hay otra familia que se llama «${family}».`,
    en: `There is already another family called “${family}”.`,
  }),
  noOwnOptions: (name: string): Localized => ({
    es: `Falta decir qué opción es «${name}».`,
    en: `Say which option “${name}” is.`,
  }),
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
  insideItself: {
    es: "Una categoría no puede ir dentro de sí misma.",
    en: "A category cannot go under itself.",
  },
  isSubcategory: (name: string): Localized => ({
    es: `«${name}» es una subcategoría, y no puede tener otras dentro.`,
    en: `“${name}” is a subcategory, and cannot have others under it.`,
  }),
  hasSubcategories: (name: string): Localized => ({
    es: `«${name}» tiene subcategorías, así que no puede ir dentro de otra.`,
    en: `“${name}” has subcategories, so it cannot go under another.`,
  }),
  namesakes: (name: string): Localized => ({
    es: `Quedarían juntas dos categorías llamadas «${name}». Cambia antes el nombre de una.`,
    en: `Two categories called “${name}” would end up side by side. Rename one first.`,
  }),
  notBeside: (name: string): Localized => ({
    es: `«${name}» no está en el mismo grupo que esta categoría. Elige otro lugar.`,
    en: `“${name}” does not have the same parent as this category. Choose another place.`,
  }),
};

export const summaries = {
  productCreated: deedOn("Creó el producto", "Created the product"),
  productChanged: deedOn("Cambió el producto", "Changed the product"),
  productArchived: deedOn("Archivó el producto", "Archived the product"),
  productRestored: deedOn("Restauró el producto", "Restored the product"),
  comboWithdrawn: deedOn(
    "Archivó uno de sus productos y dejó sin publicar el combo",
    "Archived one of its parts and unpublished the combo",
  ),
  stockChanged: deedOn("Cambió las existencias de", "Changed the stock of"),
  categoryCreated: deedOn("Creó la categoría", "Created the category"),
  categoryRenamed: deedOn("Cambió la categoría", "Changed the category"),
  categoryMoved: deedOn("Cambió de lugar la categoría", "Moved the category"),
  categoryDeleted: deedOn("Eliminó la categoría", "Deleted the category"),
};
