import { useLanguage } from "../texts/office-texts.ts";

const es = {
  title: "Monedas",
  main: "Principal",
  mainHint: "Escribes tus precios en esta moneda. Las demás se calculan con su tasa.",
  swapTitle: "¿Pones tus precios en otra moneda?",
  swapHint: "Elígela ahora, antes de poner precios.",
  swapTo: (code: string): string => `Usar ${code}`,
  rate: (unit: string, currency: string): string => `${currency} por 1 ${unit}`,
  confirmRate: "Confirmar",
  setAt: "Tasa puesta:",
  neverSet: "Esta tasa no tiene fecha. Guárdala si sigue igual.",
  follows: (source: string): string => `Fuente: ${source}. Se actualiza cada hora, aunque la cambies a mano.`,
  refresh: "Actualizar ahora",
  accept: "Aceptar la tasa nueva",
  options: "Opciones",
  optionsOf: (code: string): string => `Opciones de ${code}`,
  addTitle: "Cobrar en otra moneda",
  add: (code: string): string => `Añadir ${code}`,
  other: "Otra",
  addOther: "Añadir otra moneda",
  addButton: "Añadir",
  otherRate: (main: string, isInverse: boolean): string =>
    isInverse ? `${main} por 1 unidad de esta moneda` : `Unidades de esta moneda por 1 ${main}`,
  rateHint: "La tasa de hoy. Puedes usar coma o punto para los decimales.",
  code: "Código",
  codeHint: "Por ejemplo, CAD.",
  name: "Nombre",
  symbol: "Símbolo",
  position: "El símbolo va",
  front: "Delante: $10.00",
  back: "Detrás: 10.00 $",
  source: "De dónde sale la tasa",
  byHand: "La pongo yo",
  sourceHint: "Con una fuente, se actualiza sola cada hora. Del Banco Central se toma la tasa flotante.",
  token: "Token de elTOQUE",
  tokenHint: "Se pide a elTOQUE, que exige que lo cites como fuente de tus tasas.",
  tokenKept: "Ya hay uno guardado. Déjalo vacío para conservarlo.",
  margin: "Margen (%)",
  marginHint: (code: string): string =>
    `Con 2, quien paga en ${code} paga un 2% más que con la tasa de la fuente.`,
  bound: "Salto máximo (%)",
  boundHint: "Si la tasa salta más que esto, no cambia hasta que la aceptes.",
  badPercent: "Escribe un porcentaje, como 2 o 2,5.",
  makeMain: "Hacerla principal",
  makeMainTitle: (code: string): string => `¿Poner tus precios en ${code}?`,
  nothingToConvert: "Todavía no tienes precios, así que no hay nada que convertir.",
  converts: (code: string, quote: string): string =>
    `Se convertirán a ${code} todos los precios, las ofertas, los descuentos fijos, las compras mínimas y las entregas, a ${quote}.`,
  convertsExample: (from: string, to: string): string => `Lo que cuesta ${from} pasará a costar ${to}.`,
  convertsCaveat:
    "Los pedidos no cambian. Cada precio se redondea al centavo, así que volver atrás puede no dejarlos igual. Los importes que hayas escrito en textos los cambias tú.",
  convert: "Convertir todos los precios",
  remove: "Quitar",
  removeTitle: (code: string): string => `¿Quitar ${code}?`,
  removeText:
    "Se quita también de las formas de pago, y se borran sus precios manuales de entrega. Los pedidos no cambian.",
};

const en: typeof es = {
  title: "Currencies",
  main: "Main",
  mainHint: "You write your prices in this currency. The others are worked out from their rates.",
  swapTitle: "Do you price in another currency?",
  swapHint: "Choose it now, before you set prices.",
  swapTo: (code) => `Use ${code}`,
  rate: (unit, currency) => `${currency} for 1 ${unit}`,
  confirmRate: "Confirm",
  setAt: "Rate set:",
  neverSet: "This rate has no date. Save it if it still holds.",
  follows: (source) => `Source: ${source}. It updates every hour, even if you change it by hand.`,
  refresh: "Update now",
  accept: "Accept the new rate",
  options: "Options",
  optionsOf: (code) => `Options for ${code}`,
  addTitle: "Take another currency",
  add: (code) => `Add ${code}`,
  other: "Another",
  addOther: "Add another currency",
  addButton: "Add",
  otherRate: (main, isInverse) =>
    isInverse ? `${main} for 1 unit of this currency` : `Units of this currency for 1 ${main}`,
  rateHint: "Today's rate. Decimals can follow a point or a comma.",
  code: "Code",
  codeHint: "For example, CAD.",
  name: "Name",
  symbol: "Symbol",
  position: "The symbol goes",
  front: "In front: $10.00",
  back: "After: 10.00 $",
  source: "Where the rate comes from",
  byHand: "I set it",
  sourceHint: "With a source, it updates every hour. From the Central Bank, the floating rate is taken.",
  token: "elTOQUE token",
  tokenHint: "Ask elTOQUE for one. It requires you to credit it as the source of your rates.",
  tokenKept: "One is saved. Leave this empty to keep it.",
  margin: "Margin (%)",
  marginHint: (code) => `With 2, whoever pays in ${code} pays 2% more than at the source's rate.`,
  bound: "Largest jump (%)",
  boundHint: "If the rate jumps by more than this, it waits for you to accept it.",
  badPercent: "Enter a percentage, such as 2 or 2.5.",
  makeMain: "Make it the main one",
  makeMainTitle: (code) => `Price in ${code}?`,
  nothingToConvert: "You have no prices yet, so there is nothing to convert.",
  converts: (code, quote) =>
    `Every price, sale price, fixed discount, minimum order and delivery price will be converted to ${code}, at ${quote}.`,
  convertsExample: (from, to) => `What costs ${from} will cost ${to}.`,
  convertsCaveat:
    "Orders do not change. Each price is rounded to the cent, so going back may not restore it. Amounts that you wrote in texts are yours to change.",
  convert: "Convert every price",
  remove: "Remove",
  removeTitle: (code) => `Remove ${code}?`,
  removeText:
    "It also leaves the payment forms, and its manual delivery prices are deleted. Orders do not change.",
};

export function currencyTexts(language: string | undefined): typeof es {
  return language === "en" ? en : es;
}

export function useCurrencyTexts(): typeof es {
  return currencyTexts(useLanguage());
}
