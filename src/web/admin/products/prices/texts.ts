import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  which: "Qué productos",
  how: "Qué cambio",
  direction: "Los precios",
  up: "Suben",
  down: "Bajan",
  kind: "En",
  percent: "Un porcentaje",
  fixed: (currency: string): string => `Un importe en ${currency}`,
  value: "Cuánto",
  valueHint: "Los precios rebajados y por mayor cambian igual.",
  step: "Redondear a múltiplos de (opcional)",
  stepHint: "Por ejemplo, 0.05 o 10.",
  preview: "Ver cómo quedan",
  summary: (isUp: boolean, size: string, products: string): string =>
    `Vas a ${isUp ? "subir" : "bajar"} ${size} el precio de ${products}`,
  examples: "Algunos ejemplos, del más barato al más caro. Todavía no ha cambiado nada.",
  sale: "Rebajado",
  tier: (from: number): string => `Desde ${from}`,
  becomes: "pasa a",
  apply: "Aplicar el cambio",
  edit: "Volver y ajustar",
};

const en: typeof es = {
  which: "Which products",
  how: "What change",
  direction: "Prices",
  up: "Go up",
  down: "Go down",
  kind: "By",
  percent: "A percentage",
  fixed: (currency) => `An amount in ${currency}`,
  value: "How much",
  valueHint: "Sale and wholesale prices change in the same way.",
  step: "Round to multiples of (optional)",
  stepHint: "For example, 0.05 or 10.",
  preview: "See the result",
  summary: (isUp, size, products) =>
    `You are about to ${isUp ? "raise" : "lower"} the price of ${products} by ${size}`,
  examples: "Some examples, from the cheapest to the dearest. Nothing has changed yet.",
  sale: "On sale",
  tier: (from) => `From ${from}`,
  becomes: "becomes",
  apply: "Apply the change",
  edit: "Go back and adjust",
};

export function usePriceTexts(): typeof es {
  return { es, en }[useLanguage()];
}
