import type { Localized } from "#domain/text/language.ts";

export const paymentMessages = {
  unknownForm: {
    es: "Esa forma de pago no está disponible. Elige otra.",
    en: "That payment method is not available. Please choose another.",
  },
  formInUse: {
    es: "Esta forma de pago ya tiene pedidos, así que no se puede eliminar. Apágala para dejar de ofrecerla.",
    en: "This payment form has orders, so it cannot be deleted. Switch it off to stop offering it.",
  },
  formDeleted: { es: "Forma de pago eliminada", en: "Payment form deleted" },
  kindIsFixed: {
    es: "El tipo de una forma de pago no se puede cambiar. Crea otra.",
    en: "A payment form's kind cannot change. Create another.",
  },
  retypeForNewAddress: {
    es: "Cambiaste la dirección de la pasarela, así que escribe de nuevo este dato.",
    en: "You changed the gateway's address, so enter this again.",
  },
  nothingDue: { es: "Este pedido ya no tiene nada que pagar.", en: "This order has nothing left to pay." },
  notByTransfer: {
    es: "Este pedido no se paga por transferencia.",
    en: "This order is not paid by transfer.",
  },
  placed: { es: "¡Pedido realizado!", en: "Order Placed Successfully!" },
  scan: {
    es: "Escanea el código con Transfermóvil, o abre la aplicación desde este teléfono.",
    en: "Scan the code with Transfermóvil, or open the app from this phone.",
  },
  followInstructions: {
    es: "Tu pedido está reservado. Haz la transferencia para confirmarlo.",
    en: "Your order is reserved. Make the transfer to confirm it.",
  },
  awaitingPayment: { es: "Pendiente de pago", en: "Awaiting payment" },
  card: { es: "Tarjeta", en: "Card" },
  mobile: { es: "Móvil a confirmar", en: "Mobile to confirm" },
  zelleEmail: { es: "Correo de Zelle", en: "Zelle email" },
  zelleMobile: { es: "Móvil de Zelle", en: "Zelle mobile" },
  holder: { es: "A nombre de", en: "Account holder" },
  zelleCode: { es: "Código de confirmación", en: "Confirmation code" },
  order: (reference: string): Localized => ({ es: `Pedido ${reference}`, en: `Order ${reference}` }),
  leavingFor: (form: string): Localized => ({
    es: `Tu pedido está reservado. Te llevamos a pagar con ${form}.`,
    en: `Your order is reserved. We are taking you to pay with ${form}.`,
  }),
  gatewayDown: (form: string): Localized => ({
    es: `Tu pedido está guardado, pero ${form} no responde. Reintenta o elige otra forma de pago.`,
    en: `Your order is saved, but ${form} does not answer. Try again, or choose another way to pay.`,
  }),
  belowMinimum: (minimum: string): Localized => ({
    es: `Esta forma de pago cobra ${minimum} como mínimo. Elige otra.`,
    en: `This payment method charges at least ${minimum}. Please choose another.`,
  }),
  otherCurrency: (code: string): Localized => ({
    es: `El pedido se hizo en ${code}, y esa forma de pago no lo admite. Elige otra.`,
    en: `The order was made in ${code}, which that payment method does not take. Please choose another.`,
  }),
  noCashIn: (code: string): Localized => ({
    es: `La tienda no cobra en efectivo en ${code}. Elige otra moneda.`,
    en: `The store takes no cash in ${code}. Please choose another currency.`,
  }),
  unknownCurrency: (code: string): Localized => ({
    es: `La tienda no usa la moneda ${code}.`,
    en: `The store does not use the currency ${code}.`,
  }),
};
