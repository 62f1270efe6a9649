import type { Localized } from "#domain/text/language.ts";

export const openOrderMessages = {
  toPay: (amount: string): Localized => ({ es: `Falta pagar ${amount}`, en: `${amount} still to pay` }),
  reported: { es: "Comprobando tu transferencia", en: "Checking your transfer" },
};
