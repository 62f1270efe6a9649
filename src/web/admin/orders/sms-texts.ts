import { useLanguage } from "../texts/office-texts.ts";

const es = {
  title: "Buscar un pago por su SMS",
  text: "SMS de Transfermóvil",
  hint: "Copia el mensaje de PAGOxMOVIL en tu propio teléfono. Uno reenviado por el cliente no prueba el pago.",
  find: "Buscar el pedido",
  transfer: (amount: string, number: string): string => `Transferencia ${number}, de ${amount}`,
  from: (phone: string): string => `Desde el ${phone}`,
  outcomes: {
    matches: "Puede ser de estos pedidos, con el más probable primero.",
    no_match:
      "Ningún pedido por cobrar tiene ese número, ese importe o ese teléfono. Búscalo en Pedidos y anota el pago a mano.",
    already_recorded: "Esta transferencia ya está anotada en este pedido. No hay que hacer nada más.",
    outgoing:
      "Esta transferencia salió de tu cuenta o fue a una tarjeta que no está en tus formas de pago. No paga ningún pedido.",
  },
  mayBeOutgoing: "Este texto también le llega a quien envía el dinero. Comprueba que entró en tu cuenta.",
  reasons: {
    reported_number: "El cliente envió este número de transacción.",
    amount: "Debe exactamente este importe.",
    phone: "El teléfono es el del cliente o el de quien recibe.",
  },
  otherAmount: "Ojo: el importe no es el que se debe.",
  record: (reference: string): string => `Anotar en ${reference}`,
};

const en: typeof es = {
  title: "Find a payment by its SMS",
  text: "Transfermóvil's SMS",
  hint: "Copy the message from PAGOxMOVIL on your own phone. One forwarded by the buyer proves nothing.",
  find: "Find the order",
  transfer: (amount, number) => `Transfer ${number}, of ${amount}`,
  from: (phone) => `From ${phone}`,
  outcomes: {
    matches: "It may be for these orders, the likeliest first.",
    no_match:
      "No unpaid order has that number, amount or phone. Look for it in Orders and record the payment by hand.",
    already_recorded: "This transfer is already recorded on this order. There is nothing more to do.",
    outgoing:
      "This transfer left your account, or went to a card that is not in your payment forms. It pays no order.",
  },
  mayBeOutgoing: "Whoever sends the money gets this wording too. Check that it reached your account.",
  reasons: {
    reported_number: "The buyer sent this transaction number.",
    amount: "Exactly this amount is due.",
    phone: "The phone is the buyer's or the recipient's.",
  },
  otherAmount: "Careful: this is not the amount that is due.",
  record: (reference) => `Record on ${reference}`,
};

export function useSmsTexts(): typeof es {
  return { es, en }[useLanguage()];
}
