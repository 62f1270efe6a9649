import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  title: "Zonas de entrega",
  choose: "Elegir provincias",
  chooseTitle: "Entrego solo en…",
  chooseHint: "Las demás dejan de ofrecerse. Si tenían precios, los conservan.",
  commonPrice: "Precio de la entrega",
  commonPriceHint:
    "0 es gratis. Vacío, cada una conserva el suyo. Un precio nuevo borra los manuales de la provincia; los de sus municipios se quedan.",
  noneChosen: "Marca al menos una provincia.",
  freeEverywhere:
    "Ahora entregas gratis en toda Cuba. Toca «Elegir provincias» para decir dónde y a qué precio.",
  nowhere: "Ahora no entregas a domicilio en ningún lugar.",
  served: "Donde entregas",
  unserved: "Donde no entregas",
  free: "Gratis",
  paused: "En pausa",
  noDelivery: "Sin entrega",
  someOf: (served: number, all: number): string => `${served} de ${all} municipios`,
  pickup: "Recogida en la tienda",
  pickupOff: "Está apagada. Escribe la dirección para ofrecerla; es gratis.",
  pickupOn: "Está activa: tus clientes pueden recoger gratis en esta dirección.",
  pickupAddress: "Dirección de recogida",
  turnOn: "Activar la recogida",
  turnOff: "Apagar la recogida",
  provincePrices: "Toda la provincia",
  provincePaused: "La provincia está en pausa: no se ofrece al comprar, y conserva sus precios.",
  price: "Precio",
  provinceHint: "0 es gratis. Vacío, solo entregas en los municipios que tengan precio propio.",
  municipalityHint: "0 es gratis. Vacío, vale el de la provincia.",
  manual: "Precios manuales (opcional)",
  manualHint: "Para cobrar una cifra redonda en otra moneda. No cambian con la tasa.",
  manualWins: "Valen también en los municipios que no tengan su propio precio manual.",
  priceIn: (code: string): string => `En ${code}`,
  municipalities: "Municipios",
  municipalitiesHint: "En negrita, los precios propios. Pausa los municipios a los que no llegas.",
  theProvince: "la provincia",
  edit: (name: string): string => `Precios de ${name}`,
  pause: (name: string): string => `Pausar ${name}`,
  resume: (name: string): string => `Reanudar ${name}`,
};

const en: typeof es = {
  title: "Delivery zones",
  choose: "Choose provinces",
  chooseTitle: "I deliver only in…",
  chooseHint: "The others are no longer offered. If they had prices, they keep them.",
  commonPrice: "Delivery price",
  commonPriceHint:
    "0 is free. Empty, each keeps its own. A new price clears the province's manual ones; its municipalities keep theirs.",
  noneChosen: "Tick at least one province.",
  freeEverywhere:
    "You now deliver free all over Cuba. Tap “Choose provinces” to say where, and at what price.",
  nowhere: "You now deliver nowhere.",
  served: "Where you deliver",
  unserved: "Where you do not",
  free: "Free",
  paused: "Paused",
  noDelivery: "No delivery",
  someOf: (served, all) => `${served} of ${all} municipalities`,
  pickup: "Local pickup",
  pickupOff: "It is off. Enter the address to offer it; it is free.",
  pickupOn: "It is on: shoppers can pick up free at this address.",
  pickupAddress: "Pickup address",
  turnOn: "Turn pickup on",
  turnOff: "Turn pickup off",
  provincePrices: "The whole province",
  provincePaused: "The province is paused: checkout does not offer it, and it keeps its prices.",
  price: "Price",
  provinceHint: "0 is free. Empty, you deliver only to municipalities with a price of their own.",
  municipalityHint: "0 is free. Empty, the province's holds.",
  manual: "Manual prices (optional)",
  manualHint: "To charge a round figure in another currency. They do not move with the rate.",
  manualWins: "They also hold in municipalities with no manual price of their own.",
  priceIn: (code) => `In ${code}`,
  municipalities: "Municipalities",
  municipalitiesHint: "Prices of their own are in bold. Pause those that you do not reach.",
  theProvince: "the province",
  edit: (name) => `Prices for ${name}`,
  pause: (name) => `Pause ${name}`,
  resume: (name) => `Resume ${name}`,
};

export const zoneTexts: Record<Language, typeof es> = { es, en };

export function useZoneTexts(): typeof es {
  return zoneTexts[useLanguage()];
}
