import type { AdminPaymentForm, TransferSettings } from "#contract/admin/payment-forms.ts";
import { isGatewayKind, type PaymentKind } from "#domain/orders/payment-kinds.ts";
import {
  defaultDeadlineMinutes,
  GATEWAY_CREDENTIALS,
  MAX_DEADLINE_MINUTES,
  MAX_TRANSFER_FIELDS,
  MIN_DEADLINE_MINUTES,
} from "#domain/orders/payment-setup.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import type { Submission } from "../ui/admin-action.ts";
import { checkValue, type FieldReader, textValues } from "../ui/field-reader.ts";
import { formTexts } from "./texts.ts";

/** A payment form as the values of its fields, and back. */

type Texts = typeof formTexts.es;

function deadlineValues(minutes: number): FormValues {
  return minutes % 60 === 0
    ? { deadline: String(minutes / 60), unit: "hours" }
    : { deadline: String(minutes), unit: "minutes" };
}

export function newFormValues(kind: PaymentKind): FormValues {
  const [es, en] = [formTexts.es.kinds[kind], formTexts.en.kinds[kind]];
  return {
    ...textValues("name", { es: es.name, en: en.name === es.name ? "" : en.name }),
    ...textValues("description", { es: es.description, en: en.description }),
    ...deadlineValues(defaultDeadlineMinutes(kind)),
    is_active: checkValue(true),
  };
}

export function formValues(form: AdminPaymentForm): FormValues {
  const transfer: Partial<TransferSettings> = form.settings ?? {};
  const extras = (transfer.fields ?? []).flatMap(({ label, value }, row) =>
    Object.entries({
      ...textValues(`settings.fields.${row}.label`, label),
      [`settings.fields.${row}.value`]: value,
    }),
  );
  return {
    ...textValues("name", form.name),
    ...textValues("description", form.description),
    ...deadlineValues(form.expires_after_minutes ?? defaultDeadlineMinutes(form.kind)),
    is_active: checkValue(form.is_active),
    ...Object.fromEntries(form.currencies.map((code) => [`currency.${code}`, checkValue(true)])),
    preferred: form.currencies.length > 1 ? (form.currencies[0] ?? "") : "",
    ...textValues("settings.instructions", transfer.instructions),
    "settings.card": transfer.card ?? "",
    "settings.mobile": transfer.mobile ?? "",
    ...(transfer.zelle && {
      "settings.zelle.address": transfer.zelle.address,
      "settings.zelle.holder": transfer.zelle.holder,
    }),
    ...Object.fromEntries(extras),
    "settings.base_url": form.gateway?.base_url ?? "",
    "settings.certificate": form.gateway?.certificate ?? "",
  };
}

function readDeadline(fields: FieldReader, texts: Texts): number {
  const typed = fields.text("deadline");
  const minutes = /^\d+$/.test(typed) ? Number(typed) * (fields.text("unit") === "hours" ? 60 : 1) : 0;
  if (minutes < MIN_DEADLINE_MINUTES || minutes > MAX_DEADLINE_MINUTES)
    fields.refuse("deadline", texts.badDeadline);
  return minutes;
}

function readCurrencies(fields: FieldReader, texts: Texts): string[] {
  const ticked = fields.filledUnder("currency");
  const preferred = fields.text("preferred");
  if (preferred === "") return ticked;
  if (!ticked.includes(preferred)) fields.refuse("preferred", texts.tickPreferred);
  return [...new Set([preferred, ...ticked])];
}

function readExtras(fields: FieldReader, texts: Texts): TransferSettings["fields"] {
  return Array.from({ length: MAX_TRANSFER_FIELDS }, (_, row) => `settings.fields.${row}`).flatMap((name) => {
    const [label, value] = [fields.merchantText(`${name}.label`), fields.text(`${name}.value`)];
    if (!label.es && !label.en && !value) return [];
    if (!label.es) fields.refuse(`${name}.label.es`, texts.halfExtra);
    if (!value) fields.refuse(`${name}.value`, texts.halfExtra);
    return [{ label, value }];
  });
}

export function readZelle(fields: FieldReader): TransferSettings["zelle"] {
  return { address: fields.text("settings.zelle.address"), holder: fields.text("settings.zelle.holder") };
}

function readSettings(
  kind: PaymentKind,
  { fields, values }: Pick<Submission, "fields" | "values">,
  texts: Texts,
): object {
  const pick = (names: string[]): FormValues =>
    Object.fromEntries(names.map((name) => [name, fields.text(`settings.${name}`)]));
  if (isGatewayKind(kind))
    return pick([...Object.keys(GATEWAY_CREDENTIALS[kind]), "base_url", "certificate"]);
  if (kind === "cash") return {};
  return {
    instructions: fields.merchantText("settings.instructions"),
    ...pick(["card", "mobile"]),
    zelle: "settings.zelle.address" in values ? readZelle(fields) : undefined,
    fields: readExtras(fields, texts),
  };
}

export function readPaymentForm(kind: PaymentKind, { fields, values }: Submission): object {
  const texts = formTexts[fields.language];
  return fields.checked({
    kind,
    name: fields.merchantText("name"),
    description: fields.merchantText("description"),
    currencies: readCurrencies(fields, texts),
    expires_after_minutes: readDeadline(fields, texts),
    is_active: fields.isChecked("is_active"),
    settings: readSettings(kind, { fields, values }, texts),
    position: values.position,
    version: values.version,
  });
}
