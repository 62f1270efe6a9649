import type { Language } from "#domain/text/language.ts";
import { useLanguage } from "#web/i18n/texts.ts";

const es = {
  title: "Pago",
  statuses: {
    paid: "Pago recibido. ¡Gracias!",
    on_delivery: "Se paga al recibir el pedido.",
    waiting: "Falta el pago.",
    reported: "La tienda está comprobando tu transferencia. Aquí verás cuando la confirme.",
    failed: "El pago no se completó. Reintenta o paga de otra forma.",
    unavailable: "Esa forma de pago no responde. Reintenta o paga de otra forma.",
    cancelled: "El pedido se canceló: no hay nada que pagar.",
  },
  reserved: "Tu pedido está reservado.",
  nothingDue: "No hay nada que pagar.",
  followHere: "Aquí verás cómo avanza el pedido.",
  unrecorded: (amount: string): string =>
    `La tienda aún no tiene anotado el pago de ${amount}. Si ya lo pagaste, no pagues otra vez. Si no, ponte de acuerdo con la tienda.`,
  checking: "Comprobando si el pedido sigue pendiente…",
  unchecked:
    "Sin conexión con la tienda: estos datos son de cuando hiciste el pedido. No transfieras si ya pagaste, si lo cancelaste o si pasó el plazo.",
  due: "Por pagar",
  paidSoFar: (amount: string): string => `Ya recibimos ${amount}.`,
  refundDue: (amount: string): string => `La tienda te devolverá ${amount}.`,
  reservedUntil: "Reservado hasta:",
  confirmedBy: "Si la tienda no lo confirma, se cancela:",
  expired: "Su plazo venció sin que se pagara o se confirmara.",
  payWith: (form: string): string => `Pagar con ${form}`,
  check: "Ya pagué: comprobar",
  checkAgain: "Comprobar de nuevo",
  otherWay: "Pagar de otra forma",
  sameCurrency: (code: string): string =>
    `El pedido es en ${code}. Para pagar en otra moneda, cancélalo y pídelo de nuevo.`,
  proceed: "Continuar",
  qr: "Código QR para pagar",
  openApp: "Abrir Transfermóvil",
  simulate: "Simular el pago (demostración)",
  watching: "Esta página avisará cuando llegue el pago.",
  instructions: "Instrucciones de pago",
  amount: "Importe",
  merchant: "Comercio",
  concept: "Concepto",
  email: "Correo de la tienda",
  cardQr: "En Transfermóvil puedes escanear este código en vez de escribir la tarjeta.",
  transactionNumber: "Número de transacción",
  transactionHint: "Viene en el mensaje de tu banco.",
  picture: "Foto del comprobante",
  pictureHint: "Con el número o en su lugar. Solo la ve la tienda.",
  picturesSent: (count: number): string =>
    count > 1 ? `La tienda ya tiene tus ${count} fotos.` : "La tienda ya tiene tu foto.",
  send: "Avisar a la tienda",
  sending: "Enviando…",
};

export type PaymentTexts = typeof es;

const en: PaymentTexts = {
  title: "Payment",
  statuses: {
    paid: "Payment received. Thank you!",
    on_delivery: "Paid when the order is handed over.",
    waiting: "It is not paid yet.",
    reported: "The store is checking your transfer. You will see here when it is confirmed.",
    failed: "The payment did not go through. Try again, or pay another way.",
    unavailable: "That payment method does not answer. Try again, or pay another way.",
    cancelled: "The order was cancelled: there is nothing to pay.",
  },
  reserved: "Your order is reserved.",
  nothingDue: "There is nothing to pay.",
  followHere: "You will see here how the order goes.",
  unrecorded: (amount) =>
    `The store has not yet recorded the payment of ${amount}. If you have paid it, do not pay again. If not, arrange it with the store.`,
  checking: "Checking whether the order is still pending…",
  unchecked:
    "The store cannot be reached: these details are from when you ordered. Do not transfer if you have paid or cancelled, or if the deadline has passed.",
  due: "To pay",
  paidSoFar: (amount) => `We have received ${amount}.`,
  refundDue: (amount) => `The store will refund you ${amount}.`,
  reservedUntil: "Reserved until:",
  confirmedBy: "Unless the store confirms it, it is cancelled:",
  expired: "Its deadline passed before it was paid or confirmed.",
  payWith: (form) => `Pay with ${form}`,
  check: "I have paid: check",
  checkAgain: "Check again",
  otherWay: "Pay another way",
  sameCurrency: (code) => `The order is in ${code}. To pay in another currency, cancel it and order again.`,
  proceed: "Continue",
  qr: "QR code to pay",
  openApp: "Open Transfermóvil",
  simulate: "Simulate the payment (demo)",
  watching: "This page will say when the payment arrives.",
  instructions: "Payment instructions",
  amount: "Amount",
  merchant: "Merchant",
  concept: "Description",
  email: "Store's email",
  cardQr: "In Transfermóvil you can scan this code instead of typing the card.",
  transactionNumber: "Transaction number",
  transactionHint: "It is in the message from your bank.",
  picture: "Picture of the receipt",
  pictureHint: "With the number or instead of it. Only the store sees it.",
  picturesSent: (count) =>
    count > 1 ? `The store has your ${count} pictures.` : "The store has your picture.",
  send: "Tell the store",
  sending: "Sending…",
};

export const PAYMENT_TEXTS: Record<Language, PaymentTexts> = { es, en };

export function usePaymentTexts(): PaymentTexts {
  return PAYMENT_TEXTS[useLanguage()];
}
