import type { Localized } from "#domain/text/language.ts";

export const destinationMessages = {
  unknown: { es: "Elige un municipio de la lista.", en: "Choose a municipality from the list." },
  notServed: (name: string): Localized => ({
    es: `No hacemos entregas en ${name}.`,
    en: `We do not deliver to ${name}.`,
  }),
};
