import { type AdminPaymentForm, transferSettings } from "#contract/admin/payment-forms.ts";
import { isGatewayKind } from "#domain/orders/payment-kinds.ts";
import { deadlineMinutes, GATEWAY_CREDENTIALS } from "#domain/orders/payment-setup.ts";
import { changedFields, type Described, describedText, yesOrNo } from "#server/people/change-log/record.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import { versionOf } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { asOffered, type FormTerms, gatewayOf, isConfigured } from "./forms.ts";
import { paymentMessages } from "./messages.ts";
import type { PaymentFormRow } from "./tables.ts";

function credentialsOf({ kind, settings }: PaymentFormRow): unknown[] {
  return isGatewayKind(kind)
    ? Object.keys(GATEWAY_CREDENTIALS[kind]).flatMap((name) => settings[name] ?? [])
    : [];
}

const textOrNull = (value: unknown): string | null => (typeof value === "string" ? value : null);

function whyNotOffered(
  services: Services,
  form: PaymentFormRow,
  store: FormTerms,
): AdminPaymentForm["not_offered_because"] {
  if (asOffered(services, form, store)) return null;
  if (!form.isActive) return "switched_off";
  return isConfigured(form, gatewayOf(services, form, store)) ? "no_currency" : "not_configured";
}

export function presentForOwner(
  services: Services,
  form: PaymentFormRow,
  store: FormTerms,
): AdminPaymentForm {
  const reason = whyNotOffered(services, form, store);
  return {
    id: form.id,
    kind: form.kind,
    name: form.name,
    description: form.description,
    currencies: form.currencyCodes,
    expires_after_minutes: form.expiresAfterMinutes,
    is_active: form.isActive,
    position: form.position,
    is_offered: reason === null,
    not_offered_because: reason,
    settings: form.kind === "transfer" ? form.settings : null,
    gateway: isGatewayKind(form.kind)
      ? {
          has_credentials: credentialsOf(form).length > 0,
          is_simulated: form.settings.simulated === true && store.settings.isDemo,
          base_url: textOrNull(form.settings.base_url),
          certificate: textOrNull(form.settings.certificate),
        }
      : null,
    // Moving a form is no clash with editing it.
    version: versionOf({ ...form, position: undefined }),
  };
}

function describe(form: PaymentFormRow): Described {
  const transfer = transferSettings.safeParse(form.settings).data;
  const others = transfer?.fields.map(
    ({ label, value }) => `${[label.es, label.en].filter(Boolean).join(" / ")}: ${value}`,
  );
  return [
    ...describedText({ es: "Nombre", en: "Name" }, form.name),
    ...describedText({ es: "Descripción", en: "Description" }, form.description),
    [{ es: "Monedas", en: "Currencies" }, form.currencyCodes.join(", ") || { es: "Todas", en: "All" }],
    [{ es: "Plazo en minutos", en: "Deadline in minutes" }, String(deadlineMinutes(form))],
    [{ es: "Encendida", en: "Switched on" }, yesOrNo(form.isActive)],
    [{ es: "Posición", en: "Position" }, String(form.position + 1)],
    ...describedText({ es: "Instrucciones", en: "Instructions" }, transfer?.instructions),
    [paymentMessages.card, transfer?.card ?? null],
    [paymentMessages.mobile, transfer?.mobile ?? null],
    [
      { es: "Zelle", en: "Zelle" },
      transfer?.zelle ? `${transfer.zelle.address} (${transfer.zelle.holder})` : null,
    ],
    [{ es: "Otros datos", en: "Other details" }, others?.join("; ") || null],
    [{ es: "Dirección de la pasarela", en: "Gateway's address" }, textOrNull(form.settings.base_url)],
  ];
}

/** For the log, which says that credentials changed and never to what. */
export function formChanges(before: PaymentFormRow | undefined, after: PaymentFormRow): FieldChange[] {
  const changes = changedFields(before ? describe(before) : null, describe(after));
  const access = (form?: PaymentFormRow): string =>
    JSON.stringify([form ? credentialsOf(form) : [], form?.settings.certificate]);
  if (access(before) === access(after)) return changes;
  const field = { es: "Credenciales o certificado", en: "Credentials or certificate" };
  return [...changes, { field, from: null, to: { es: "Nuevos", en: "New" } }];
}
