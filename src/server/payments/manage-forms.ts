import { eq } from "drizzle-orm";
import { z } from "zod";
import {
  type AdminPaymentForm,
  type PaymentFormInput,
  transferSettings,
} from "#contract/admin-payment-forms.ts";
import { isGatewayKind, type PaymentKind } from "#domain/payment-kinds.ts";
import { GATEWAY_SETTINGS } from "../gateways/registry.ts";
import { onlyRow } from "../platform/database/database.ts";
import { fieldRefusal, invalidInput, Refusal } from "../platform/http/refusal.ts";
import type { Services } from "../services.ts";
import type { StoreTerms } from "../settings/terms.ts";
import { asOffered } from "./forms.ts";
import { paymentMessages } from "./messages.ts";
import { type PaymentFormRow, paymentForms } from "./tables.ts";

export function defaultDeadlineMinutes(kind: PaymentKind): number | null {
  return kind === "cash" ? null : kind === "transfer" ? 24 * 60 : 60;
}

function checkSettings(kind: PaymentKind, settings: unknown): PaymentFormRow["settings"] {
  const schema = isGatewayKind(kind)
    ? GATEWAY_SETTINGS[kind]
    : kind === "transfer"
      ? transferSettings
      : z.object({});
  const result = z.object({ settings: schema }).safeParse({ settings });
  if (!result.success) throw invalidInput(result.error);
  return result.data.settings;
}

function present(services: Services, form: PaymentFormRow, store: StoreTerms): AdminPaymentForm {
  return {
    id: form.id,
    kind: form.kind,
    name: form.name,
    description: form.description,
    currencies: form.currencyCodes,
    expires_after_minutes: form.expiresAfterMinutes,
    is_active: form.isActive,
    position: form.position,
    is_offered: asOffered(services, form, store) !== null,
    settings: form.kind === "transfer" ? form.settings : null,
  };
}

export async function allForms(services: Services): Promise<AdminPaymentForm[]> {
  const { terms } = await services.catalog.current();
  const forms = await services.db.select().from(paymentForms).orderBy(paymentForms.position, paymentForms.id);
  return forms.map((form) => present(services, form, terms));
}

/** Creates a form, or replaces the one with that id. */
export async function saveForm(
  services: Services,
  input: PaymentFormInput,
  id?: number,
): Promise<AdminPaymentForm> {
  const { db } = services;
  const { terms } = await services.catalog.current();
  const [existing] = id ? await db.select().from(paymentForms).where(eq(paymentForms.id, id)) : [];
  if (id && !existing) throw new Refusal(404, paymentMessages.unknownForm);
  if (existing && existing.kind !== input.kind) throw fieldRefusal("kind", paymentMessages.kindIsFixed);
  const unknown = input.currencies.find(
    (code) => !terms.currencies.some((currency) => currency.code === code),
  );
  if (unknown) throw fieldRefusal("currencies", paymentMessages.unknownCurrency(unknown));

  const values = {
    kind: input.kind,
    name: input.name,
    description: input.description,
    currencyCodes: input.currencies,
    expiresAfterMinutes: input.expires_after_minutes ?? defaultDeadlineMinutes(input.kind),
    isActive: input.is_active,
    position: input.position,
    settings:
      existing && !input.settings ? existing.settings : checkSettings(input.kind, input.settings ?? {}),
  };
  const saved = existing
    ? await db.update(paymentForms).set(values).where(eq(paymentForms.id, existing.id)).returning()
    : await db.insert(paymentForms).values(values).returning();
  return present(services, onlyRow(saved), terms);
}
