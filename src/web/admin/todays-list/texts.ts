import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  help: "Lo que hay en existencia, con los precios de hoy, para tu grupo de WhatsApp.",
  currency: "Moneda de los precios",
  categories: (chosen: number, all: number): string =>
    `Categorías: ${chosen === all ? "todas" : `${chosen} de ${all}`}`,
  all: "Marcar todas",
  none: "Desmarcar todas",
  update: "Actualizar la lista",
  split: (count: number, limit: number): string =>
    `La lista va en ${count} mensajes, de hasta ${limit} caracteres cada uno. Envíalos todos, o elige menos categorías.`,
  leftOut: (products: string, messages: number): string =>
    `No cabe todo en ${messages} mensajes. Fuera de la lista: ${products}. Elige menos categorías.`,
  message: "Ver el texto",
  part: (place: number, count: number): string => `Mensaje ${place} de ${count}`,
  send: "Enviar por WhatsApp",
  share: "Compartir",
  copy: "Copiar",
  copied: "Mensaje copiado",
  notCopied: "No se pudo copiar. Selecciona el texto y cópialo tú.",
  emptyTitle: "No hay nada en existencia",
  empty: "La lista sale de los productos publicados que no están agotados.",
  noneChosen: "Marca al menos una categoría.",
};

const en: typeof es = {
  help: "What is in stock, at today's prices, for your WhatsApp group.",
  currency: "Currency of the prices",
  categories: (chosen, all) => `Categories: ${chosen === all ? "all" : `${chosen} of ${all}`}`,
  all: "Tick all",
  none: "Untick all",
  update: "Update the list",
  split: (count, limit) =>
    `The list takes ${count} messages, of up to ${limit} characters each. Send them all, or choose fewer categories.`,
  leftOut: (products, messages) =>
    `Not everything fits in ${messages} messages. Left out: ${products}. Choose fewer categories.`,
  message: "See the text",
  part: (place, count) => `Message ${place} of ${count}`,
  send: "Send by WhatsApp",
  share: "Share",
  copy: "Copy",
  copied: "Message copied",
  notCopied: "It could not be copied. Select the text and copy it yourself.",
  emptyTitle: "Nothing is in stock",
  empty: "The list is made of the published products that are not sold out.",
  noneChosen: "Tick at least one category.",
};

export function useTodaysListTexts(): typeof es {
  return { es, en }[useLanguage()];
}
