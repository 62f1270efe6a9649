import type { Localized } from "#domain/text/language.ts";
import type { Messages } from "../common/messages.ts";

export const sharedMessages = {
  noPrice: { es: "No tiene precio.", en: "It has no price." },
  refusedParent: (row: number): Localized => ({
    es: `Su producto superior, en la fila ${row}, tiene un error.`,
    en: `Its parent, in row ${row}, has an error.`,
  }),
} satisfies Messages;

export const listMessages = {
  section: {
    es: "Es el título de una sección o una nota, y no un producto.",
    en: "It is a section's title or a note, not a product.",
  },
  grouped: {
    es: "Cada categoría aparece una sola vez, así que vale también para las filas de abajo que no traen ninguna.",
    en: "Each category appears only once, so it also holds for the rows below it that have none.",
  },
  blank: { es: "No trae ningún producto.", en: "It has no product." },
  variablePrice: {
    es: "Su precio se pone en la caja al venderlo, y aquí hace falta uno fijo.",
    en: "Its price is typed at the till for each sale, and here it needs a fixed one.",
  },
  belowZero: {
    es: "Se leyó como 0: las existencias no bajan de ahí.",
    en: "It was read as 0: stock goes no lower.",
  },
} satisfies Messages;

export const wooMessages = {
  grouped: {
    es: "Es un producto agrupado: los que lo forman se venden por separado.",
    en: "It is a grouped product: its members are sold on their own.",
  },
  external: {
    es: "Es un producto externo: se vende en otro sitio.",
    en: "It is an external product: it is sold on another site.",
  },
  otherType: {
    es: "La tienda no vende este tipo de producto.",
    en: "The store does not sell this type of product.",
  },
  noVariations: {
    es: "Es un producto variable, y el archivo no trae sus variaciones.",
    en: "It is a variable product, and the file has none of its variations.",
  },
  noParent: {
    es: "El producto superior no está en el archivo: la variación no hereda nada de él.",
    en: "The parent is not in the file: the variation inherits nothing from it.",
  },
  sharedStock: (variations: number): Localized => ({
    es: `Estas existencias eran comunes a ${variations} variaciones, y se repartieron entre ellas. Revísalas.`,
    en: `This stock was shared by ${variations} variations, and was divided among them. Check it.`,
  }),
} satisfies Messages;

export const shopifyMessages = {
  noHandle: {
    es: "Falta el identificador (handle) que dice de qué producto es la fila.",
    en: "The handle that says which product the row belongs to is missing.",
  },
  giftCard: {
    es: "Es una tarjeta de regalo, y la tienda no las vende.",
    en: "It is a gift card, which the store does not sell.",
  },
  status: { es: "Escribe active, draft o archived.", en: "Write active, draft or archived." },
} satisfies Messages;
