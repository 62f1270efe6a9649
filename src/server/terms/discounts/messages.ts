import { MAX_CODE_LENGTH, MAX_DISCOUNTS, MIN_CODE_LENGTH } from "#domain/store/limits.ts";
import { inLanguage, type Localized, type MerchantText } from "#domain/text/language.ts";
import { deedOn } from "#server/people/change-log/record.ts";

export const discountMessages = {
  notFound: { es: "Ese descuento ya no existe.", en: "That discount no longer exists." },
  tooMany: {
    es: `La tienda admite ${MAX_DISCOUNTS} descuentos como máximo. Elimina alguno que haya terminado.`,
    en: `The store takes at most ${MAX_DISCOUNTS} discounts. Delete one that has ended.`,
  },
  zero: { es: "La rebaja debe ser mayor que cero.", en: "The reduction must be above zero." },
  overWhole: { es: "Un porcentaje no puede pasar de 100.", en: "A percentage cannot be above 100." },
  freeCategory: {
    es: "Con el 100% toda la categoría saldría gratis. Para regalar algo, elige los productos uno por uno.",
    en: "At 100% the whole category would be free. To give something away, choose the products one by one.",
  },
  endsFirst: {
    es: "El último día no puede ser anterior al primero.",
    en: "The last day cannot be before the first.",
  },
  noTargets: {
    product: { es: "Elige al menos un producto.", en: "Choose at least one product." },
    category: { es: "Elige al menos una categoría.", en: "Choose at least one category." },
  },
  goneTarget: {
    es: "Algo de lo que elegiste ya no existe. Quítalo y guarda de nuevo.",
    en: "Something that you chose no longer exists. Take it out and save again.",
  },
  badCode: {
    es: `Un código lleva de ${MIN_CODE_LENGTH} a ${MAX_CODE_LENGTH} letras, cifras o guiones, como MAMA10.`,
    en: `A code has ${MIN_CODE_LENGTH} to ${MAX_CODE_LENGTH} letters, digits or hyphens, such as MAMA10.`,
  },
  voucherShape: {
    es: "Los códigos con esa forma son los vales de las reclamaciones. Elige otro.",
    en: "Codes of that shape are the vouchers of claims. Choose another.",
  },
  codeTaken: (code: string, name: MerchantText): Localized => ({
    es: `El código ${code} ya es del descuento «${name.es}». Elige otro.`,
    en: `The code ${code} already belongs to the discount “${inLanguage(name, "en")}”. Choose another.`,
  }),
  needsCode: {
    es: "El envío gratis y los límites de usos necesitan un código. Escribe uno, o quítalos.",
    en: "Free delivery and limits on uses need a code. Type one, or take them away.",
  },
  gone: { es: "Descuento eliminado", en: "Discount deleted" },
};

export const discountLog = {
  created: deedOn("Creó el descuento", "Created the discount"),
  changed: deedOn("Cambió el descuento", "Changed the discount"),
  deleted: deedOn("Eliminó el descuento", "Deleted the discount"),
  narrowed: deedOn("Eliminó una categoría del descuento", "Deleted a category of the discount"),
  stopped: deedOn(
    "Eliminó la única categoría, y con ello detuvo, el descuento",
    "Deleted the only category of, and so stopped, the discount",
  ),
};
