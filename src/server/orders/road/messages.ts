import type { ReportConflict, ReportKind } from "#domain/orders/road-reports.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import type { ReportRow } from "./tables.ts";

/** Each follows the courier's name. */
const DEEDS: Record<ReportKind, Localized> = {
  out_for_delivery: { es: "salió con el pedido", en: "left with the order" },
  collected: { es: "cobró", en: "collected" },
  delivered: { es: "entregó el pedido", en: "delivered the order" },
  missed: { es: "no encontró a nadie en casa", en: "found nobody home" },
};

export function describeDeed({ userName, kind, money }: ReportRow, language: Language): string {
  return [userName, DEEDS[kind][language], money].filter(Boolean).join(" ");
}

/** For the office. */
export const CONFLICT_TEXTS: Record<ReportConflict, Localized> = {
  cancelled: {
    es: "El pedido estaba cancelado, y sigue así: sus productos volvieron a la venta. Si el cliente se los quedó, anótalos como una venta nueva y anota aquí la devolución de lo cobrado, para que no cuente dos veces.",
    en: "The order had been cancelled, and stays so: its products went back on sale. If the customer kept them, enter them as a new sale and record a refund here, so that the money does not count twice.",
  },
  unconfirmed: {
    es: "El pedido había vuelto a estar pendiente.",
    en: "The order had gone back to pending.",
  },
  reassigned: {
    es: "El pedido ya no era suyo. Mira que nadie más lo lleve ni lo cobre.",
    en: "The order was no longer theirs. See that nobody else takes it or charges for it.",
  },
  moved: {
    es: "El pedido se había pasado a otro día, y no lo sabía.",
    en: "The order had been moved to another day, and they did not know.",
  },
  amended: {
    es: "El pedido se había modificado, y no lo sabía. Mira qué entregó y si queda algo por cobrar o devolver.",
    en: "The order had been amended, and they did not know. See what was handed over, and whether either side owes anything.",
  },
  delivered_by_other: {
    es: "Otra persona ya lo había marcado como entregado. Mira que no se haya entregado dos veces.",
    en: "Someone else had already marked it as delivered. See that it was not delivered twice.",
  },
  odd_rate: {
    es: "Usó una tasa o un redondeo que no son los de la tienda. El cobro está anotado tal como lo hizo.",
    en: "They used a rate or a rounding that is not the store's. The money is recorded as they took it.",
  },
  receipt_taken: {
    es: "El número de esa transferencia ya está en otro pedido, así que no se anotó en este. Compruébala en tu banco.",
    en: "That transfer's number is already on another order, so it was not recorded on this one. Check it with your bank.",
  },
  till_closed: {
    es: "El aviso llegó cuando la caja de ese día ya estaba cerrada. Ciérrala otra vez para contar ese efectivo.",
    en: "The report came after that day's till was closed. Close it again to count that cash.",
  },
};

export const roadLog = {
  conflict: {
    es: "Dio un aviso que hay que revisar en el pedido",
    en: "Sent a report to be checked on order",
  },
  reason: { es: "Motivo", en: "Reason" },
  missed: { es: "No encontró a nadie para entregar el pedido", en: "Found nobody home for order" },
  dealtWith: {
    es: "Dio por revisados los avisos del mensajero en el pedido",
    en: "Marked as dealt with the courier's reports on order",
  },
} satisfies Record<string, Localized>;
