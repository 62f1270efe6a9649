/** "¿Con cuánto pagas?": the cash that a buyer will hand over, so that the courier takes change. */
import { type CurrencyFormat, formatTotal } from "../money/money.ts";
import type { Localized } from "../text/language.ts";

export interface PaysWith {
  amount: number;
  currency: string;
}

export const UNREADABLE_CASH: Localized = {
  es: "Escribe solo el importe, como 2000, o déjalo vacío.",
  en: "Enter only the amount, such as 50, or leave it empty.",
};

/** In minor units, or -1 for what is no amount. Cash has no thousandths, so "2,000" and "2.000" are two thousand. */
export function readCash(typed: string): number {
  const [, whole, cents = ""] =
    /^\$?\s*(\d{1,3}(?:[\s.,]\d{3})+|\d+)(?:[.,](\d\d?))?$/.exec(typed.trim()) ?? [];
  return whole ? Number(whole.replace(/\D/g, "") + cents.padEnd(2, "0")) : -1;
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
