import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  title: "Entregas",
  everyone: "Todas",
  marked: "Con los pedidos marcados",
  slips: "Imprimir comprobantes",
  noneMarked: "Marca primero algún pedido.",
  tooManySlips: (most: number): string => `Se imprimen hasta ${most} comprobantes de una vez.`,
  collected: "Efectivo cobrado hoy",
  changeLent: (amount: string): string =>
    `Además salieron ${amount} en vueltos, que se descuentan al entregar el dinero.`,
  none: "Nada",
  notReady: "La tienda todavía no lo ha preparado.",
  recordCash: "Anotar el efectivo",
  cashNotRecorded: (amount: string): string =>
    `Falta anotar ${amount} en efectivo. Entregarlo no lo da por pagado.`,
  markAll: "Marcar todos",
  partial: (shown: number, total: number): string =>
    `Se muestran y se suman las ${shown} entregas más antiguas, de ${total}.`,
  emptyTitle: "No hay entregas pendientes",
  empty: "Aquí salen los pedidos a domicilio, desde que se confirman hasta el día en que se entregan.",
  emptyOwn: "Aquí saldrán los pedidos que la tienda te asigne.",
};

const en: typeof es = {
  title: "Deliveries",
  everyone: "All",
  marked: "With the ticked orders",
  slips: "Print packing slips",
  noneMarked: "Tick an order first.",
  tooManySlips: (most) => `Up to ${most} slips can be printed at once.`,
  collected: "Cash collected today",
  changeLent: (amount) => `Also, ${amount} went out as change, which counts when the cash is handed in.`,
  none: "None",
  notReady: "The store has not prepared it yet.",
  recordCash: "Record the cash",
  cashNotRecorded: (amount) =>
    `${amount} in cash is still to be recorded. Delivering it does not mark it paid.`,
  markAll: "Tick all",
  partial: (shown, total) => `The oldest ${shown} of ${total} deliveries are shown and added up.`,
  emptyTitle: "No deliveries to make",
  empty: "Home deliveries show here, from when they are confirmed until the day they are delivered.",
  emptyOwn: "The orders that the store gives you will show here.",
};

export const dispatchTexts: Record<Language, typeof es> = { es, en };

export function useDispatchTexts(): typeof es {
  return dispatchTexts[useLanguage()];
}
