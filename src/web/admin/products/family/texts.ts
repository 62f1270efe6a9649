import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  add: "Añadir variante",
  copies: "Se crea una copia de este producto, con su propio precio y sus existencias.",
  difference: "¿En qué se diferencian?",
  differenceHint: "Por ejemplo: Aroma, Sabor, Tamaño.",
  own: "Este producto es",
  ownHint: "Por ejemplo: Rosa.",
  added: "La variante nueva es",
  name: "Nombre de la familia",
  nameHint: "Solo las agrupa: cada variante conserva su nombre.",
  variants: "Precios y existencias",
  noneTitle: "Este producto no tiene variantes",
  none: "Véndelo en varios aromas, sabores o tamaños, con una sola tarjeta en la tienda.",
};

const en: typeof es = {
  add: "Add a variant",
  copies: "This makes a copy of the product, with its own price and stock.",
  difference: "How do they differ?",
  differenceHint: "For example: Scent, Flavour, Size.",
  own: "This product is",
  ownHint: "For example: Rose.",
  added: "The new variant is",
  name: "The family's name",
  nameHint: "It only groups them: each variant keeps its name.",
  variants: "Prices and stock",
  noneTitle: "This product has no variants",
  none: "Sell it in several scents, flavours or sizes, with one card in the store.",
};

export function useFamilyTexts(): typeof es {
  return { es, en }[useLanguage()];
}
