import { MAX_CURRENCIES } from "#domain/store/limits.ts";
import type { Localized } from "#domain/text/language.ts";

export const currencyMessages = {
  changed: { es: "Moneda cambiada", en: "Currency changed successfully" },
  unknown: (codes: string[]): Localized => ({
    es: `La tienda no usa esa moneda. Elige una de estas: ${codes.join(", ")}.`,
    en: `The store does not use that currency. Choose one of: ${codes.join(", ")}.`,
  }),
};

export const refusals = {
  mainChanged: (code: string): Localized => ({
    es: `La moneda principal ahora es ${code}. Escribe los importes en ${code} y guarda otra vez.`,
    en: `The main currency is now ${code}. Enter the amounts in ${code} and save again.`,
  }),
  notFound: { es: "Esa moneda ya no está en la tienda.", en: "That currency is no longer in the store." },
  taken: (code: string): Localized => ({
    es: `La tienda ya tiene ${code}.`,
    en: `The store already has ${code}.`,
  }),
  tooMany: {
    es: `La tienda admite ${MAX_CURRENCIES} monedas como máximo.`,
    en: `The store takes at most ${MAX_CURRENCIES} currencies.`,
  },
  otherUnit: (main: string, other: string): Localized => ({
    es: `La tasa debe ser el precio de 1 ${main} o de 1 ${other}.`,
    en: `The rate must be the price of 1 ${main} or of 1 ${other}.`,
  }),
  mainHasNoRate: { es: "La moneda principal no tiene tasa.", en: "The main currency has no rate." },
  bigChange: (from: string, to: string): Localized => ({
    es: `Es un cambio grande: de ${from} a ${to}. Si es correcto, confírmalo.`,
    en: `That is a big change: from ${from} to ${to}. If it is right, confirm it.`,
  }),
  tokenNeeded: { es: "Para seguir a elTOQUE hace falta su token.", en: "Following elTOQUE needs its token." },
  notFollowing: { es: "Esta tasa se pone a mano.", en: "This rate is set by hand." },
  mainStays: {
    es: "No puedes quitar la moneda principal. Elige otra como principal primero.",
    en: "You cannot remove the main currency. Make another the main one first.",
  },
  onlyCurrencyOf: (code: string, form: string): Localized => ({
    es: `La forma de pago «${form}» solo acepta ${code}. Cámbiala primero en Formas de pago.`,
    en: `The payment form “${form}” takes only ${code}. Change it first, in Payment forms.`,
  }),
  awaitedPayment: (code: string, reference: string): Localized => ({
    es: `El pedido ${reference} todavía espera su pago en ${code}. Podrás quitarla cuando se pague o se cancele.`,
    en: `Order ${reference} is still waiting to be paid in ${code}. You can remove it once that is paid or cancelled.`,
  }),
  mustConvert: {
    es: "La tienda ya tiene precios. Confirma que quieres convertirlos todos.",
    en: "The store already has prices. Confirm that you want to convert them all.",
  },
  cannotReplace: {
    es: "La tienda ya tiene precios u otras monedas. Añade la moneda con su tasa y hazla principal.",
    en: "The store already has prices or other currencies. Add the currency with its rate, then make it the main one.",
  },
  outOfRange: (name: string, code: string): Localized => ({
    es: `En ${code}, el precio de «${name}» quedaría en cero o pasaría del máximo. Revisa la tasa o ese precio.`,
    en: `In ${code}, the price of “${name}” would be zero or past the maximum. Check the rate or that price.`,
  }),
};

export const logged = {
  added: (code: string): Localized => ({ es: `Añadió la moneda ${code}`, en: `Added the currency ${code}` }),
  edited: (code: string): Localized => ({
    es: `Cambió la moneda ${code}`,
    en: `Changed the currency ${code}`,
  }),
  removed: (code: string): Localized => ({
    es: `Quitó la moneda ${code}`,
    en: `Removed the currency ${code}`,
  }),
  rateSet: (code: string): Localized => ({
    es: `Cambió la tasa de ${code}`,
    en: `Changed the rate of ${code}`,
  }),
  madeMain: (from: string, to: string): Localized => ({
    es: `Cambió la moneda principal de ${from} a ${to}`,
    en: `Changed the main currency from ${from} to ${to}`,
  }),
  token: { es: "Cambió el token de elTOQUE", en: "Changed the elTOQUE token" },
};
