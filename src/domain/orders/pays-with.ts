/** "¿Con cuánto pagas?": the cash that a buyer will hand over, so that the courier takes change. */
import { type CurrencyFormat, formatTotal } from "../money/money.ts";
import { readAmount } from "../money/typed-amount.ts";
import type { Localized } from "../text/language.ts";

export interface PaysWith {
  amount: number;
  currency: string;
}

export const UNREADABLE_CASH: Localized = {
  es: "Escribe solo el importe, como 2000, o déjalo vacío.",
  en: "Enter only the amount, such as 50, or leave it empty.",
};

/** In minor units, or -1 for what is no amount, which `cashFault` refuses. */
export function readCash(typed: string, currency: string): number {
  return readAmount(typed, currency) ?? -1;
}

/** Cash in another currency is not judged: its rate is settled at the door, and it may be only a part. */
export function cashFault(cash: PaysWith, total: number, currency: CurrencyFormat): Localized | false {
  if (cash.amount <= 0) return UNREADABLE_CASH;
  const shown = formatTotal(total, currency);
  return (
    cash.currency === currency.short_name &&
    cash.amount < total && {
      es: `No alcanza: el total es ${shown}. Escribe eso o más, o déjalo vacío.`,
      en: `That is not enough: the total is ${shown}. Enter that or more, or leave it empty.`,
    }
  );
}
