import { useLanguage } from "#web/i18n/texts.ts";

const es = {
  intro: "Dinos a dónde va el pedido y verás, mientras compras, cuándo llega y cuánto cuesta el envío.",
  place: "Entregar en",
  clear: "Quitar el lugar",
};

const en: typeof es = {
  intro: "Tell us where the order goes, and see when it arrives and what delivery costs as you shop.",
  place: "Deliver to",
  clear: "Clear the place",
};

export function useDestinationTexts(): typeof es {
  return { es, en }[useLanguage()];
}
