import { MAX_REMINDERS } from "#domain/store/limits.ts";
import type { Language, Localized } from "#domain/text/language.ts";

export const reminderMessages = {
  notOffered: {
    es: "No podemos mandarte recordatorios de este pedido.",
    en: "We cannot send you reminders of this order.",
  },
  tooMany: {
    es: `Ya tienes ${MAX_REMINDERS} recordatorios. Quita uno para poner este.`,
    en: `You already have ${MAX_REMINDERS} reminders. Stop one to start this one.`,
  },
  stopped: {
    es: "Listo: no te recordaremos más esta compra.",
    en: "Done: we will not remind you of this basket again.",
  },
  brokenLink: {
    es: "Este enlace está incompleto. Ábrelo de nuevo desde el correo.",
    en: "This link is incomplete. Open it again from the mail.",
  },
  deadLink: { es: "Este enlace ya no sirve.", en: "This link no longer works." },
  otherAccount: { es: "Esta compra es de otra cuenta.", en: "This basket belongs to another account." },
  notTheBuyer: {
    es: "Solo quien hizo el pedido puede repetirlo así.",
    en: "Only whoever placed the order can repeat it this way.",
  },
  wrongIdentifier: {
    es: "Ese no es el carné de quien recibió el pedido.",
    en: "That is not the ID number of whoever received the order.",
  },
  proved: { es: "El carné coincide.", en: "The ID number matches." },
  recipientDeleted: {
    es: "Quien recibió aquel pedido ya no está entre tus beneficiarios.",
    en: "Whoever received that order is no longer among your beneficiaries.",
  },
  nothingLeft: {
    es: "Ahora no hay ninguno de estos productos.",
    en: "None of these products is available now.",
  },
  noPaymentForm: {
    es: "La tienda no tiene ahora ninguna forma de pago.",
    en: "The store has no way to pay at the moment.",
  },
  changed: {
    es: "Algo cambió desde que abriste esta compra. Revísala antes de pedirla.",
    en: "Something has changed since you opened this basket. Check it before you order.",
  },
  inCart: { es: "La compra está en tu carrito.", en: "The basket is in your cart." },
} satisfies Record<string, Localized>;

const mailInSpanish = {
  subject: "¿Repetimos la compra?",
  opening: (weeks: number): string =>
    `Nos pediste que te recordáramos esta compra ${weeks === 1 ? "cada semana" : `cada ${weeks} semanas`}:`,
  more: (count: number): string => `y ${count} más`,
  promise:
    "La verás con los precios de hoy y, si algo se acabó, con qué cambiarlo. No se pide ni se cobra nada hasta que tú lo confirmes.",
  open: "Ver la compra",
  next: (day: string): string => `Próximo recordatorio: ${day}.`,
  stop: "No recordármelo más",
};

export const mailTexts: Record<Language, typeof mailInSpanish> = {
  es: mailInSpanish,
  en: {
    subject: "Time to order it again?",
    opening: (weeks) =>
      `You asked us to remind you of this basket ${weeks === 1 ? "every week" : `every ${weeks} weeks`}:`,
    more: (count) => `and ${count} more`,
    promise:
      "You will see it at today's prices, with a replacement for anything that has run out. Nothing is ordered or charged until you confirm it.",
    open: "See the basket",
    next: (day) => `Next reminder: ${day}.`,
    stop: "Stop reminding me",
  },
};
