import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  title: "Buscar un pago por su SMS",
  text: "SMS de Transfermóvil",
  hint: "Copia el mensaje de PAGOxMOVIL en tu propio teléfono. Uno reenviado por el cliente no prueba el pago.",
  find: "Buscar el pedido",
  transfer: (amount: string, number: string): string => `Transferencia ${number}, de ${amount}`,
  from: (phone: string): string => `Desde el ${phone}`,
  toOwnWallet: "A tu monedero MiTransfer",
  to: {
    card: (number: string): string => `A la tarjeta ${number}`,
    wallet: (number: string): string => `Al monedero ${number}`,
  },
  ofForms: (names: string[]): string => `Forma de pago: ${names.join(", ")}`,
  otherCode: (written: string, currency: string): string =>
    `El SMS dice ${written}, pero esa tarjeta es en ${currency}.`,
  outcomes: {
    matches: "Puede ser de estos pedidos, con el más probable primero.",
    no_match:
      "Ningún pedido por cobrar tiene ese número, ese importe o ese teléfono. Búscalo en Pedidos y anota el pago a mano.",
    already_recorded: "Esta transferencia ya está anotada en este pedido. No hay que hacer nada más.",
    outgoing:
      "Este es el comprobante de quien envía el dinero, y no prueba ningún cobro. Pega el SMS que avisa de que lo recibiste.",
    unverified: "Comprueba en tu banco que entró el dinero y anota el pago desde el pedido.",
  },
  notOwn: {
    card: "Este dinero fue a una tarjeta que no está en tus formas de pago, así que no paga ningún pedido.",
    wallet: "Este dinero fue a un monedero que no está en tus formas de pago, así que no paga ningún pedido.",
  },
  whyNotOwn:
    "Quien transfiere puede poner tu móvil para el aviso y mandar el dinero a otro. Si ese número es tuyo, añádelo en Formas de pago.",
  wronglyRecorded: "Aun así, está anotado en este pedido: revísalo.",
  doubts: {
    no_destination: "Este SMS no deja ver a qué tarjeta fue el dinero.",
    nothing_on_file: "No sabemos si ese número es tuyo: escribe tu tarjeta y tu móvil en Formas de pago.",
    currency:
      "El SMS dice USD tanto para dólares como para MLC. Para distinguirlos, la forma de pago de esa tarjeta debe aceptar solo una de las dos monedas.",
  },
  mayBeOwnTopUp: "Este SMS también llega cuando recargas tú el monedero.",
  reasons: {
    reported_number: "El cliente envió este número de transacción.",
    amount: "Debe exactamente este importe.",
    phone: "El teléfono es el del cliente o el de quien recibe.",
  },
  worth: (rate: string, value: string): string => `A la tasa del pedido, ${rate}, vale ${value}.`,
  otherAmount: "Ojo: el importe no es el que se debe.",
  otherCurrency: (currency: string): string =>
    `Ojo: este pedido es en ${currency}, y un pago en otra moneda no lo salda.`,
  record: (reference: string): string => `Anotar en ${reference}`,
};

const en: typeof es = {
  title: "Find a payment by its SMS",
  text: "Transfermóvil's SMS",
  hint: "Copy the message from PAGOxMOVIL on your own phone. One forwarded by the buyer proves nothing.",
  find: "Find the order",
  transfer: (amount, number) => `Transfer ${number}, of ${amount}`,
  from: (phone) => `From ${phone}`,
  toOwnWallet: "To your MiTransfer wallet",
  to: { card: (number) => `To card ${number}`, wallet: (number) => `To wallet ${number}` },
  ofForms: (names) => `Payment form: ${names.join(", ")}`,
  otherCode: (written, currency) => `The SMS says ${written}, but that card is in ${currency}.`,
  outcomes: {
    matches: "It may be for these orders, the likeliest first.",
    no_match:
      "No unpaid order has that number, amount or phone. Look for it in Orders and record the payment by hand.",
    already_recorded: "This transfer is already recorded on this order. There is nothing more to do.",
    outgoing:
      "This is the sender's receipt, which does not prove that you were paid. Paste the SMS that says you received the money.",
    unverified: "Check with your bank that the money arrived, and record the payment from the order.",
  },
  notOwn: {
    card: "This money went to a card that is not in your payment forms, so it pays no order.",
    wallet: "This money went to a wallet that is not in your payment forms, so it pays no order.",
  },
  whyNotOwn:
    "A sender can give your mobile for the notice and send the money to someone else. If that number is yours, add it in Payment forms.",
  wronglyRecorded: "Even so, it is recorded on this order: check it.",
  doubts: {
    no_destination: "This SMS does not show which card the money went to.",
    nothing_on_file:
      "We cannot tell whether that number is yours: enter your card and your mobile in Payment forms.",
    currency:
      "The SMS says USD for both dollars and MLC. To tell them apart, that card's payment form must take only one of the two.",
  },
  mayBeOwnTopUp: "You also get this SMS when you top up the wallet yourself.",
  reasons: {
    reported_number: "The buyer sent this transaction number.",
    amount: "Exactly this amount is due.",
    phone: "The phone is the buyer's or the recipient's.",
  },
  worth: (rate, value) => `At the order's rate, ${rate}, it is worth ${value}.`,
  otherAmount: "Careful: this is not the amount that is due.",
  otherCurrency: (currency) =>
    `Careful: this order is in ${currency}, and a payment in another currency does not settle it.`,
  record: (reference) => `Record on ${reference}`,
};

export function useSmsTexts(): typeof es {
  return { es, en }[useLanguage()];
}
