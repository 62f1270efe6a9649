import { DrizzleQueryError, eq } from "drizzle-orm";
import { transferSettings } from "#contract/admin/payment-forms.ts";
import type { PaymentForm } from "#contract/payments.ts";
import { type CurrencyFormat, formatTotal } from "#domain/money/money.ts";
import { isGatewayKind } from "#domain/orders/payment-kinds.ts";
import { deadlineMinutes } from "#domain/orders/payment-setup.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { MINUTE } from "#domain/time/durations.ts";
import type { Gateway } from "#server/gateways/gateway.ts";
import { openGateway } from "#server/gateways/registry/adapters.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import { type Prepared, prepared } from "#server/platform/database/prepared.ts";
import { fieldRefusal, type Refusal } from "#server/platform/http/refusal.ts";
import { oncePer } from "#server/platform/memo.ts";
import type { Services } from "#server/platform/services/services.ts";
import { readCurrencies } from "../currencies/read.ts";
import type { CurrencyRow } from "../currencies/tables.ts";
import { loadSettings } from "../settings/row.ts";
import type { SettingsRow } from "../settings/tables.ts";
import { paymentMessages } from "./messages.ts";
import { type PaymentFormRow, paymentForms } from "./tables.ts";

/** Every form, usable or not, in the merchant's order. */
export const formsInOrder: Prepared<PaymentFormRow[]> = prepared((db) =>
  db.select().from(paymentForms).orderBy(paymentForms.position, paymentForms.id),
);

/** What decides which forms are on offer. */
export interface FormTerms {
  settings: SettingsRow;
  /** The main one first. */
  currencies: CurrencyRow[];
  mainCurrency: CurrencyRow;
  /** Usable or not: see `offeredForms`. */
  paymentForms: PaymentFormRow[];
}

export async function loadFormTerms(db: Db): Promise<FormTerms> {
  const { all, main } = await readCurrencies(db);
  const settings = await loadSettings(db);
  return { settings, currencies: all, mainCurrency: main, paymentForms: await formsInOrder(db) };
}

/** A form that can be used now. Its currencies are those that the form, its gateway and the store share. */
export interface OfferedForm extends PaymentFormRow {
  gateway: Gateway | null;
}

/** Null for cash and transfers, and for a gateway that is not configured. */
export function gatewayOf(services: Services, form: PaymentFormRow, store: FormTerms): Gateway | null {
  return isGatewayKind(form.kind)
    ? openGateway(services, form.kind, form.settings, store.settings.isDemo)
    : null;
}

export function isConfigured({ kind, settings }: PaymentFormRow, gateway: Gateway | null): boolean {
  return kind === "transfer"
    ? transferSettings.safeParse(settings).success
    : kind === "cash" || gateway !== null;
}

export function asOffered(services: Services, form: PaymentFormRow, store: FormTerms): OfferedForm | null {
  const gateway = gatewayOf(services, form, store);
  const known = store.currencies.map(({ code }) => code);
  const currencyCodes = (form.currencyCodes.length > 0 ? form.currencyCodes : known).filter(
    (code) => known.includes(code) && (!gateway || gateway.currencies.includes(code)),
  );
  return form.isActive && isConfigured(form, gateway) && currencyCodes.length > 0
    ? { ...form, currencyCodes, gateway }
    : null;
}

const offeredBy = oncePer((services: Services) =>
  oncePer((store: FormTerms) => store.paymentForms.flatMap((form) => asOffered(services, form, store) ?? [])),
);

export function offeredForms(services: Services, store: FormTerms): OfferedForm[] {
  return offeredBy(services)(store);
}

export function chosenForm(services: Services, store: FormTerms, id: number): OfferedForm {
  const form = offeredForms(services, store).find((offered) => offered.id === id);
  if (!form) throw fieldRefusal("payment", paymentMessages.unknownForm);
  return form;
}

/** For a write that gives an order its form, which may have been deleted since it was chosen. */
export function refuseDeletedForm(error: unknown): never {
  const cause = error instanceof DrizzleQueryError ? error.cause : undefined;
  const isDeleted =
    cause && "constraint" in cause && cause.constraint === "orders_payment_form_id_payment_forms_id_fk";
  throw isDeleted ? fieldRefusal("payment", paymentMessages.unknownForm) : error;
}

/** Why the form cannot take this amount, if it cannot. */
export function amountRefusal(form: OfferedForm, amount: number, currency: CurrencyFormat): Refusal | null {
  if (!form.currencyCodes.includes(currency.short_name)) {
    return fieldRefusal("payment", paymentMessages.otherCurrency(currency.short_name));
  }
  const minimum = form.gateway?.minimumAmount ?? 0;
  return amount < minimum
    ? fieldRefusal("payment", paymentMessages.belowMinimum(formatTotal(minimum, currency)))
    : null;
}

/** With nothing to pay, only the merchant can confirm an order, so its deadline is that of cash. */
export const NOTHING_TO_PAY = { kind: "cash", expiresAfterMinutes: null } as const;

/** When an order that chooses this form now is cancelled if it is still pending. */
export function deadlineFor(form: Pick<PaymentFormRow, "kind" | "expiresAfterMinutes">, now: Date): Date {
  return new Date(now.getTime() + deadlineMinutes(form) * MINUTE);
}

export async function paymentFormOf(
  db: Db,
  { paymentFormId }: { paymentFormId: number },
): Promise<PaymentFormRow> {
  return onlyRow(await db.select().from(paymentForms).where(eq(paymentForms.id, paymentFormId)));
}

export function presentForm(form: OfferedForm, language: Language): PaymentForm {
  return {
    id: form.id,
    name: inLanguage(form.name, language),
    description: inLanguage(form.description, language),
    currencies: form.currencyCodes,
    is_cash: form.kind === "cash" || undefined,
  };
}
