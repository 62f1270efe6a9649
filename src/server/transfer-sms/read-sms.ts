import { parsePhone } from "#domain/phone.ts";

export interface TransferSms {
  amount: number;
  currency: string;
  number: string;
  /** The payer's, in E.164. */
  phone: string | null;
  /** The card that was paid, which may have X or * for some digits. */
  card: string | null;
  /** "Se ha realizado una transferencia" reaches both sides. */
  direction: "incoming" | "outgoing" | "either";
}

const NUMBER = /\b(?:NRO|NO|ID)\b\.? ?(?:DE )?TRANSACCION ?:? ?([A-Z0-9]{4,60})\b/g;
/** Only the sum transferred: a message may also give the balance. */
const AMOUNT =
  /(?:\bDE|\bMONTO ?:?) ?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3}(?=\.))(?:[.,](\d{1,2}))? ?([A-Z]{3})\b/;

function directionOf(text: string): TransferSms["direction"] {
  if (/LE HA REALIZADO UNA TRANSFERENCIA/.test(text)) return "incoming";
  return /TRANSFERENCIA FUE COMPLETADA|USTED HA (TRANSFERIDO|REALIZADO)/.test(text) ? "outgoing" : "either";
}

export function readSms(pasted: string): TransferSms | "unreadable" | "several" {
  const text = pasted
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/\s+/g, " ")
    .toUpperCase();
  const [number, another] = new Set([...text.matchAll(NUMBER)].map((match) => match[1]));
  if (another) return "several";
  const [, whole, cents = "", currency] = AMOUNT.exec(text) ?? [];
  const amount = Number(whole?.replaceAll(",", "") + cents.padEnd(2, "0"));
  if (!number || !currency || !amount || !text.includes("TRANSFER")) return "unreadable";
  return {
    amount,
    currency,
    number,
    phone: parsePhone(/TELEFONO ?:? ?(\+?[\d ]{8,16})/.exec(text)?.[1] ?? "")?.number ?? null,
    card: /CUENTA ?:? ?((?:[\dX*][ -]?){16})/.exec(text)?.[1]?.replace(/[ -]/g, "") ?? null,
    direction: directionOf(text),
  };
}

export function isSameCard(masked: string, card: string): boolean {
  return [...masked].every((digit, position) => !/\d/.test(digit) || digit === card[position]);
}
