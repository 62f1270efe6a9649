import type { Tendered } from "#contract/admin/tenders.ts";
import { toDecimal } from "#domain/money/money.ts";
import { explainTwoReadings } from "#domain/money/rate-wording.ts";
import { readRate } from "#domain/money/rates.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import type { Tender } from "#domain/orders/tenders.ts";
import { MAX_TENDERS } from "#domain/store/limits.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { adminTexts } from "../texts/admin-texts.ts";
import type { FieldReader } from "../ui/field-reader.ts";
import { moneyTexts } from "./texts.ts";

/** The values of `TenderFields`, named as the API names them in a refusal: `tenders.1.rate`. */

/** One tender as it is typed. An empty currency is the order's, and an empty amount is what is missing. */
export interface TypedTender {
  currency: string;
  method: Tender["method"];
  amount: string;
  receipt: string;
}

export interface Typed {
  tenders: TypedTender[];
  /** Empty leaves the choice to `settle`. */
  changeIn: string[];
  /** By currency, where the person has typed one. */
  rates: Record<string, string>;
}

const positions = (count: number): number[] => Array.from({ length: count }, (_, position) => position);
const TENDERS = positions(MAX_TENDERS).map((position) => `tenders.${position}.`);
const CHANGES = positions(2).map((position) => `change_in.${position}.`);

/** For a form's `values`, to propose a tender. Left out, it is the exact amount in cash, in the order's currency. */
export function proposeTender(
  tender: Partial<Pick<Tender, "amount" | "method">> & { currency?: string; receipt?: string | null },
  own: string,
  position = 0,
): FormValues {
  const at = `tenders.${position}.`;
  return {
    [`${at}amount`]: tender.amount ? toDecimal(tender.amount) : "",
    [`${at}currency`]: tender.currency === own ? "" : (tender.currency ?? ""),
    [`${at}method`]: tender.method === "transfer" ? "transfer" : position === 0 ? "" : "cash",
    [`${at}receipt`]: tender.receipt ?? "",
  };
}

export function typedIn(values: FormValues): Typed {
  const text = (name: string): string => values[name] ?? "";
  const rates = [...CHANGES, ...TENDERS]
    .filter((at) => text(`${at}rate`))
    .map((at) => [text(`${at}currency`), text(`${at}rate`)]);
  return {
    tenders: TENDERS.filter((at, position) => position === 0 || text(`${at}method`)).map((at) => ({
      currency: text(`${at}currency`),
      method: text(`${at}method`) === "transfer" ? "transfer" : "cash",
      amount: text(`${at}amount`),
      receipt: text(`${at}receipt`),
    })),
    changeIn: CHANGES.map((at) => text(`${at}currency`)).filter(Boolean),
    rates: Object.fromEntries(rates),
  };
}

function readTypedRate(fields: FieldReader, name: string): string | undefined {
  const typed = fields.text(name);
  if (typed === "") return undefined;
  const unclear = explainTwoReadings(typed)?.[fields.language];
  if (unclear || !readRate(typed)) fields.refuse(name, unclear ?? moneyTexts[fields.language].badRate);
  return typed;
}

/** What `TenderFields` posted, as the API takes it. Pass the result through `fields.checked`. */
export function readTenders(fields: FieldReader): Tendered {
  const o = adminTexts[fields.language].form;
  const exchangeAt = (at: string): { currency?: string; rate?: string } => ({
    currency: fields.text(`${at}currency`) || undefined,
    rate: readTypedRate(fields, `${at}rate`),
  });
  // The amount that an empty field stands for is named after its currency, since it holds for no other.
  const amountAt = (at: string): string =>
    fields.text(`${at}amount`) || fields.text(`${at}exact${fields.text(`${at}currency`)}`);
  // A last row that turned out not to be needed is left out.
  const count = Math.max(1, ...TENDERS.map((at, position) => (amountAt(at) ? position + 1 : 0)));
  const tenders = TENDERS.slice(0, count).map((at) => {
    const amount = readAmount(
      amountAt(at) || "0",
      fields.text(`${at}currency`) || fields.text("tenders.own"),
    );
    if (!amount) fields.refuse(`${at}amount`, amount === null ? o.badAmount : o.zeroAmount);
    return {
      ...exchangeAt(at),
      amount: amount ?? 0,
      method: fields.text(`${at}method`) === "transfer" ? ("transfer" as const) : ("cash" as const),
      receipt: fields.text(`${at}receipt`) || undefined,
    };
  });
  return { tenders, change_in: CHANGES.filter((at) => fields.text(`${at}currency`)).map(exchangeAt) };
}
