import type { TransferSettings } from "#contract/admin/payment-forms.ts";
import type { SmsDoubt } from "#contract/admin/transfer-sms.ts";
import { parsePhone } from "#domain/cuba/phone.ts";
import type { MerchantText } from "#domain/text/language.ts";
import type { Destination, TransferSms } from "./read-sms.ts";

export interface TransferForm {
  id: number;
  name: MerchantText;
  currencyCodes: string[];
  settings: TransferSettings;
}

/** Where a transfer's money went, as far as the store can tell. */
export interface Arrival {
  /** Whether the card or the wallet is the store's. Null when that cannot be told. */
  isOwn: boolean | null;
  /** The forms that give buyers that card or wallet. */
  forms: TransferForm[];
  /** The currencies that the money may be in. */
  currencies: string[];
  /** Why only the bank can tell whether the transfer pays an order. */
  doubt: SmsDoubt | null;
}

/** Transfermóvil has no code for MLC, and writes USD for both. */
const WRITTEN_AS_USD = ["USD", "MLC"];

/** A second card or a wallet may be among a form's extra details. A wallet's number is its mobile's. */
function numbersOf({ card, mobile, fields }: TransferSettings, kind: Destination["kind"]): string[] {
  const texts = [card ?? "", mobile ?? "", ...fields.map(({ value }) => value)];
  if (kind === "card")
    return texts.flatMap((text) => text.replace(/[\s-]/g, "").match(/(?<!\d)\d{16}(?!\d)/g) ?? []);
  return texts.map(parsePhone).flatMap((phone) => (phone?.isCuban ? phone.number.replace("+53", "") : []));
}

function fitsMask(masked: string, number: string): boolean {
  return new RegExp(`^${masked.replace(/X+/g, "\\d+")}$`).test(number);
}

function ownerOf(destination: Destination | null, all: TransferForm[]): Omit<Arrival, "currencies"> {
  if (!destination) return { isOwn: null, forms: [], doubt: "no_destination" };
  const { kind, number } = destination;
  if (number === null) return { isOwn: true, forms: [], doubt: null };
  if (all.every(({ settings }) => numbersOf(settings, kind).length === 0))
    return { isOwn: null, forms: [], doubt: "nothing_on_file" };

  const forms = all.filter(({ settings }) => numbersOf(settings, kind).some((own) => fitsMask(number, own)));
  // A card's first digits are only its bank's.
  if (forms.length > 0 && !/\d{4}$/.test(number)) return { isOwn: null, forms: [], doubt: "no_destination" };
  return { isOwn: forms.length > 0, forms, doubt: null };
}

export function arrivalOf({ destination, currency }: TransferSms, forms: TransferForm[]): Arrival {
  const owner = ownerOf(destination, forms);
  if (currency !== "USD" || destination?.kind === "wallet") return { ...owner, currencies: [currency] };
  const taken = WRITTEN_AS_USD.filter((code) =>
    owner.forms.some((form) => form.currencyCodes.includes(code)),
  );
  if (taken.length === 1) return { ...owner, currencies: taken };
  return { ...owner, currencies: WRITTEN_AS_USD, doubt: owner.doubt ?? "currency" };
}
