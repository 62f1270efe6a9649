import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "#web/i18n/texts.ts";

/** Apart from the languages' files, which every shopper downloads. */

const es = {
  intro: "Si se va la luz o se cae la conexión, las páginas que ya viste siguen abriendo en este teléfono.",
  catalog: "Todo el catálogo",
  catalogUse:
    "Guárdalo y podrás buscar, ver precios y llenar el carrito sin conexión. Si cambias de moneda o de idioma, se descarga de nuevo.",
  needs: "Para guardarlo necesitas un navegador con JavaScript y el ahorro de datos apagado.",
  measuring: "Calculando cuánto pesa…",
  sizeUnknown: "Necesitas conexión para descargarlo.",
  size: (products: number, kilobytes: number): string =>
    `${products} ${products === 1 ? "producto" : "productos"}: ${kilobytes} kB, sin fotos.`,
  detail: {
    whole: "Incluye las descripciones.",
    short_descriptions: "Para que pese poco, no incluye las descripciones largas.",
    no_descriptions: "Para que pese poco, no incluye las descripciones.",
    names_only: "Para que pese poco, solo incluye nombres, categorías y precios.",
  },
  save: "Guardar el catálogo",
  refresh: "Actualizar el catálogo",
  remove: "Borrarlo",
  working: "Un momento…",
  saved: (age: string): string => `Catálogo guardado ${age}.`,
  renewed: (currency: string): string =>
    `Descargamos de nuevo tu catálogo guardado: ahora está en español y en ${currency}.`,
  outdated:
    "Tu catálogo guardado está en otra moneda o en otro idioma, y no podemos usarlo hasta descargarlo de nuevo.",
  noRoom: "No se pudo guardar en este teléfono. Libera espacio e inténtalo de nuevo.",
  install: "La tienda en tu pantalla de inicio",
  installHow: "Abre el menú del navegador y toca «Instalar aplicación» o «Añadir a pantalla de inicio».",
};

const en: typeof es = {
  intro: "If the power or the connection goes, the pages you have seen still open on this phone.",
  catalog: "The whole catalogue",
  catalogUse:
    "Save it to search, see prices and fill your cart with no connection. If you change currency or language, it is downloaded again.",
  needs: "To save it you need a browser with JavaScript, and data saver turned off.",
  measuring: "Working out its size…",
  sizeUnknown: "You need a connection to download it.",
  size: (products, kilobytes) =>
    `${products} ${products === 1 ? "product" : "products"}: ${kilobytes} kB, without pictures.`,
  detail: {
    whole: "Descriptions are included.",
    short_descriptions: "To keep it small, long descriptions are left out.",
    no_descriptions: "To keep it small, descriptions are left out.",
    names_only: "To keep it small, it has only names, categories and prices.",
  },
  save: "Save the catalogue",
  refresh: "Update the catalogue",
  remove: "Remove it",
  working: "One moment…",
  saved: (age) => `Catalogue saved ${age}.`,
  renewed: (currency) => `We downloaded your saved catalogue again: it is now in English and in ${currency}.`,
  outdated:
    "Your saved catalogue is in another currency or language, and we can't use it until it is downloaded again.",
  noRoom: "It could not be saved on this phone. Free some space and try again.",
  install: "The store on your home screen",
  installHow: "Open the browser's menu and tap “Install app” or “Add to Home screen”.",
};

export const offlineTexts: Record<Language, typeof es> = { es, en };

export function useOfflineTexts(): typeof es {
  return offlineTexts[useLanguage()];
}
