import type { Localized } from "#domain/text/language.ts";

export const zoneRefusals = {
  notFound: {
    es: "No hay provincia ni municipio con ese código.",
    en: "No province or municipality has that code.",
  },
  otherCurrency: (code: string): Localized => ({
    es: `Un precio manual va en una moneda de la tienda que no sea la principal, y ${code} no lo es.`,
    en: `A manual price is in one of the store's currencies other than the main one, and ${code} is not.`,
  }),
  manualNeedsPrice: {
    es: "Para poner precios en otras monedas, escribe también este.",
    en: "To set prices in other currencies, enter this one too.",
  },
  priceNeeded: (name: string): Localized => ({
    es: `Escribe un precio: ${name} todavía no tiene. Si la entrega es gratis, escribe 0.`,
    en: `Enter a price: ${name} has none yet. If delivery is free, enter 0.`,
  }),
};

export const zoneLog = {
  changed: (name: string): Localized => ({
    es: `Cambió la entrega en ${name}`,
    en: `Changed delivery in ${name}`,
  }),
  coverage: { es: "Cambió las provincias de entrega", en: "Changed the provinces delivered to" },
  pickup: { es: "Cambió la recogida en la tienda", en: "Changed local pickup" },
  pickupAddress: { es: "Dirección de recogida", en: "Pickup address" },
  paused: { es: "en pausa", en: "paused" },
};
