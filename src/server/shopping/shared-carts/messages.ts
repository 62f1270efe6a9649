import type { Localized } from "#domain/text/language.ts";
import { formatHavanaTime } from "#domain/time/time-zone.ts";

export const sharedCartMessages = {
  notFound: {
    es: "Este enlace venció, fue anulado o está incompleto.",
    en: "This link has expired, was withdrawn or is incomplete.",
  },
  settled: { es: "Carrito actualizado", en: "Cart updated" },
  revoked: { es: "Enlace anulado.", en: "Link withdrawn." },
  emptyCart: {
    es: "El carrito está vacío: no hay nada que enviar.",
    en: "The cart is empty: there is nothing to send.",
  },
  nothingLeft: {
    es: "Ya no queda ninguno de los productos de este carrito.",
    en: "None of this cart's products is available any more.",
  },
  chooseOwnLines: {
    es: "Tu carrito ya tiene otros productos. Elige qué hacer con ellos.",
    en: "Your cart already has other products. Choose what to do with them.",
  },
  alreadyOrdered: {
    es: "Ya se hizo un pedido con el carrito que te enviaron. Si confirmas este, se comprará otra vez.",
    en: "The cart that you were sent has already been ordered. If you confirm this order, it is bought again.",
  },
  filledIn: (name: string): Localized => ({
    es: `Pusimos los datos de entrega que envió ${name}.`,
    en: `We filled in the delivery details that ${name} sent.`,
  }),
  noEmail: {
    es: "No dejó correo: usa el tuyo en su lugar.",
    en: "They gave no email: use yours in its place.",
  },
};

export type Standing = "unpaid" | "paid" | "delivered" | "cancelled";

const headline: Record<Standing, Localized> = {
  unpaid: {
    es: "Ya pidieron el carrito que enviaste. El pago está pendiente.",
    en: "The cart that you sent has been ordered. Payment is pending.",
  },
  paid: {
    es: "Ya pidieron y pagaron el carrito que enviaste.",
    en: "The cart that you sent has been ordered and paid for.",
  },
  delivered: {
    es: "Ya pidieron el carrito que enviaste, y se entregó.",
    en: "The cart that you sent has been ordered and delivered.",
  },
  cancelled: {
    es: "Se canceló un pedido hecho con el carrito que enviaste.",
    en: "An order made from the cart that you sent was cancelled.",
  },
};

/** For whoever made the link. */
export const newsMessages = {
  headline,
  detail: (orderedAt: Date): Localized => ({
    es: `Esto se pidió el ${formatHavanaTime(orderedAt, "es")} (hora de Cuba):`,
    en: `This was ordered on ${formatHavanaTime(orderedAt, "en")} (Cuban time):`,
  }),
  warning: (standing: Standing): Localized => ({
    es: `${headline[standing].es} Este pedido repite productos de aquel: confírmalo solo si los quieres otra vez.`,
    en: `${headline[standing].en} This order repeats products of that one: confirm it only if you want them again.`,
  }),
  action: {
    ordered: { es: "Quitar lo que ya pidieron", en: "Remove what was ordered" },
    cancelled: { es: "Entendido", en: "Got it" },
  },
  viewCart: { es: "Ver mi carrito", en: "View my cart" },
};

export const newsMails = {
  ordered: {
    subject: { es: "Ya pidieron el carrito que enviaste", en: "The cart that you sent has been ordered" },
    opening: {
      es: "Alguien hizo un pedido con tu enlace.",
      en: "Someone has placed an order from your link.",
    },
    advice: {
      es: "No hace falta que lo pidas tú. Este aviso no confirma el pago: si el pedido se cancela, te escribimos.",
      en: "You needn't order it yourself. This notice does not confirm payment: if the order is cancelled, we will write to you.",
    },
  },
  cancelled: {
    subject: {
      es: "Se canceló el pedido del carrito que enviaste",
      en: "The order of the cart that you sent was cancelled",
    },
    opening: headline.cancelled,
    advice: {
      es: "Ese pedido no se entregará. Si todavía te hace falta, habla con quien iba a pagarlo.",
      en: "That order will not be delivered. If you still need it, talk to whoever was going to pay.",
    },
  },
} satisfies Record<string, Record<string, Localized>>;
