import type { Localized } from "#domain/text/language.ts";

export const returnMessages = {
  nothingChosen: { es: "Indica qué productos se devuelven.", en: "Say which items come back." },
  lineTwice: { es: "Un producto no puede ir dos veces.", en: "An item cannot be given twice." },
  moreThanSold: (name: string, sold: string): Localized => ({
    es: `De «${name}» se puede devolver como máximo ${sold}.`,
    en: `At most ${sold} of “${name}” can come back.`,
  }),
  restReplaced: (name: string, most: string): Localized => ({
    es: `De «${name}» se puede devolver como máximo ${most}: lo demás ya se compensó por una reclamación.`,
    en: `At most ${most} of “${name}” can come back: the rest has been made up for after a claim.`,
  }),
  claimFirst: (name: string): Localized => ({
    es: `«${name}» tiene una reclamación abierta. Respóndela primero.`,
    en: `“${name}” has an open claim. Answer it first.`,
  }),
  unitChanged: (name: string): Localized => ({
    es: `«${name}» se vende ahora por otra unidad. Desmarca que vuelve a la venta, y súmalo a mano en sus existencias.`,
    en: `“${name}” is now sold by another unit. Untick that it goes back on sale, and add it to its stock by hand.`,
  }),
};
