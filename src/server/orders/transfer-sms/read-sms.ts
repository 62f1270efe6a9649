import { parsePhone } from "#domain/cuba/phone.ts";

export interface Destination {
  kind: "card" | "wallet";
  /** Digits, with an X for each hidden one. Null is "your wallet", that of the phone which got the SMS. */
  number: string | null;
}

export interface TransferSms {
  amount: number;
  currency: string;
  number: string;
  /** The payer's phone, in E.164. */
  phone: string | null;
  /** Where the money went. The payer types this apart from the phone to notify, so it may be anyone's. */
  destination: Destination | null;
  /** "Se ha realizado una transferencia" reaches both sides. */
  direction: "incoming" | "outgoing" | "either";
}

const NUMBER = /\b(?:NRO|NO|ID)\b\.? ?(?:DE )?TRANSACCION ?:? ?([A-Z0-9]{4,60})\b/g;
/** Only the sum transferred: a message may also give the balance. */
const AMOUNT =
  /(?:\bDE|\b(?:MONTO|RECARGADO CON) ?:?) ?(\d{1,12}|\d{1,3}(?:,\d{3}){1,3}(?=\.))(?:[.,](\d{1,2}))? ?([A-Z]{3})\b/;
/** Not just any card: a message may also name the payer's. */
const CARD = /\b(?:(?:A|EN) (?:LA|SU) (?:CUENTA|TARJETA)|BENEFICIARIO|DESTINO) ?:? ?((?:[\dX*][ -]?){4,})/;
const WALLET = /\bAL MONEDERO (?:MITRANSFER)? ?:? ?(?:\+?53)?([\dX*]{8})\b/;
const OWN_WALLET = /\bSU MONEDERO (?:[A-Z]{3} )?HA SIDO RECARGADO/;

function destinationOf(text: string): Destination | null {
  const [card, wallet] = [CARD, WALLET].map((pattern) =>
    pattern.exec(text)?.[1]?.replace(/[ -]/g, "").replaceAll("*", "X"),
  );
  if (card) return { kind: "card", number: card };
  return wallet || OWN_WALLET.test(text) ? { kind: "wallet", number: wallet ?? null } : null;
}

function directionOf(text: string): TransferSms["direction"] {
  if (/LE HA REALIZADO UNA TRANSFERENCIA/.test(text) || OWN_WALLET.test(text)) return "incoming";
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
    destination: destinationOf(text),
    direction: directionOf(text),
  };
}
