import type { Localized } from "#domain/language.ts";
import { MAX_LIST_ITEMS } from "#domain/limits.ts";
import type { Packs } from "#domain/shopping-list/packs.ts";

export const PACK_NOTES: Record<NonNullable<Packs["note"]>, (packs: number) => Localized> = {
  no_amount: () => ({ es: "No dice cuánto: pusimos 1.", en: "No amount given: we put 1." }),
  converted: (packs) => ({
    es: `Lo que pides equivale a ${packs} de este tamaño.`,
    en: `What you asked for makes ${packs} of this size.`,
  }),
  rounded: (packs) => ({
    es: `No se vende en esa cantidad exacta: redondeamos a ${packs}.`,
    en: `Not sold in that exact amount: we rounded to ${packs}.`,
  }),
  unknown_size: () => ({
    es: "No sabemos a cuánto equivale: pusimos 1. Revisa la cantidad.",
    en: "We can't tell how many that makes: we put 1. Check the quantity.",
  }),
  range: () => ({
    es: "Escribiste dos cantidades y tomamos la menor.",
    en: "You wrote two amounts, and we took the lower.",
  }),
  as_packs: (packs) => ({
    es: `Contamos ${packs} como ${packs === 1 ? "paquete entero" : "paquetes enteros"}. Mira lo que trae cada uno.`,
    en: `We counted ${packs} as ${packs === 1 ? "a whole pack" : "whole packs"}. See what each one holds.`,
  }),
};

export const listMessages = {
  tooManyItems: (count: number): Localized => ({
    es: `La lista tiene ${count} productos y el máximo es ${MAX_LIST_ITEMS}. Divídela en partes.`,
    en: `The list has ${count} items and the limit is ${MAX_LIST_ITEMS}. Split it into parts.`,
  }),
  soldOut: { es: "Se agotó.", en: "Sold out." },
  limited: (room: number, wanted: number): Localized => ({
    es: `Harían falta ${wanted}, pero solo podemos añadir ${room}.`,
    en: `That takes ${wanted}, but we can only add ${room}.`,
  }),
  inCart: (count: number): Localized => ({
    es: `Ya tienes ${count} en el carrito.`,
    en: `You already have ${count} in your cart.`,
  }),
  fellShort: (name: string, added: number, wanted: number): Localized => ({
    es: `${name}: solo pudimos añadir ${added} de ${wanted}.`,
    en: `${name}: we could only add ${added} of ${wanted}.`,
  }),
  gone: {
    es: "Uno de los productos ya no está a la venta.",
    en: "One of the products is no longer on sale.",
  },
};
