import type { ReportConflict } from "#domain/orders/road-reports.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";
import type { News } from "#server/orders/mail/messages.ts";
import { CONFLICT_TEXTS, describeDeed } from "#server/orders/road/messages.ts";
import type { ReportRow } from "#server/orders/road/tables.ts";

export const dispatchMessages = {
  notOwn: {
    es: "Ese pedido no está entre tus entregas. Puede que la tienda se lo haya dado a otra persona.",
    en: "That order is not among your deliveries. The store may have given it to someone else.",
  },
  notTheirStep: {
    es: "Ese paso solo lo puede deshacer la tienda, desde el pedido.",
    en: "Only the store can take that step back, from the order.",
  },
  notACourier: {
    es: "Esa persona no es mensajero de la tienda.",
    en: "That person is not one of the store's couriers.",
  },
  pickedUp: (reference: string): Localized => ({
    es: `El pedido ${reference} se recoge en la tienda, y no lleva mensajero.`,
    en: `Order ${reference} is picked up at the store, and needs no courier.`,
  }),
  reassigned: (reference: string): Localized => ({
    es: `Otra persona acaba de cambiar el mensajero del pedido ${reference}. No se cambió nada: revísalo.`,
    en: `Someone else has just changed the courier of order ${reference}. Nothing was changed: check it.`,
  }),
  keyNeeded: { es: "Un aviso necesita su clave.", en: "A report needs its key." },
  receiptNeeded: {
    es: "Escribe el número de la transferencia, para que la tienda pueda comprobarla.",
    en: "Type the transfer's number, so that the store can check it.",
  },
  moreThanDue: (due: string): Localized => ({
    es: `Quedan por cobrar ${due}. Anota lo que te quedaste, sin el vuelto.`,
    en: `${due} is left to collect. Record what you kept, without the change.`,
  }),
};

export const reportNotes = {
  receivedBy: { es: "Lo recibió", en: "Received by" },
  missed: { es: "Nadie en casa", en: "Nobody home" },
} satisfies Record<string, Localized>;

const told = (es: string, en: string): Localized => ({
  es: `${es} Quedó anotado, y la tienda ya lo sabe.`,
  en: `${en} It is on record, and the store has been told.`,
});
const CHANGED = told("La tienda había cambiado este pedido.", "The store had changed this order.");

/** For the courier. */
export const reportReplies: Record<ReportConflict | "outdated", Localized> = {
  cancelled: told("Este pedido se había cancelado.", "This order had been cancelled."),
  unconfirmed: CHANGED,
  reassigned: told("Este pedido ya no era tuyo.", "This order was no longer yours."),
  moved: told("Este pedido se había pasado a otro día.", "This order had been moved to another day."),
  amended: CHANGED,
  delivered_by_other: told("Ya estaba marcado como entregado.", "It was already marked as delivered."),
  odd_rate: told("La tasa no era la de la tienda.", "The rate was not the store's."),
  receipt_taken: {
    es: "Esa transferencia no se pudo anotar con ese número. La tienda la va a revisar.",
    en: "That transfer could not be recorded with that number. The store will check it.",
  },
  till_closed: told("La caja de ese día ya estaba cerrada.", "That day's till was already closed."),
  outdated: {
    es: "El pedido ya había seguido su camino, así que este aviso no cambió nada.",
    en: "The order had moved on, so this report changed nothing.",
  },
};

/** For the merchant. */
export function reportNews(report: ReportRow): News {
  const text = (language: Language): string =>
    [
      `${describeDeed(report, language)} (${formatHavanaTime(report.happenedAt, language)}).`,
      ...report.conflicts.map((conflict) => CONFLICT_TEXTS[conflict][language]),
    ].join("\n");
  return {
    headline: { es: "aviso del mensajero", en: "a courier's report to check" },
    text: { es: text("es"), en: text("en") },
  };
}
