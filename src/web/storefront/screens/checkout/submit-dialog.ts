import type { Beneficiary } from "#contract/beneficiaries.ts";
import { deleteBeneficiary, saveBeneficiary } from "#web/api/beneficiaries.ts";
import { type ApiClient, ApiError, attempt, unlessGone } from "#web/api/client.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import {
  type Account,
  choosing,
  findTwin,
  loadAccount,
  NO_RECIPIENT,
} from "../../state/checkout/recipients.ts";

/**
 * A beneficiary's dialog is a form of its own, which carries checkout's fields hidden so that none is lost.
 * Its own fields have this prefix, since the buyer's have the same names.
 */
const PREFIX = "saved_";

const FIELDS = ["name", "last_name", "phone_number", "email", "identifier"] as const;

export const DIALOG_OUTCOMES = ["created", "updated", "deleted"] as const;

export function dialogFields(person: Partial<Pick<Beneficiary, (typeof FIELDS)[number]>>): FormValues {
  return Object.fromEntries(
    FIELDS.filter((name) => name in person).map((name) => [PREFIX + name, person[name] ?? ""]),
  );
}

export function dialogCopyOfBuyer({ name, last_name, phone, email }: FormValues): FormValues {
  return dialogFields({ name, last_name, phone_number: phone, email });
}

/** Someone who typed a beneficiary as a guest and then signed in is offered to save that person. */
export function dialogForGuestDraft(values: FormValues): FormValues {
  const person = dialogFields({
    name: values.beneficiary_name,
    last_name: values.beneficiary_lastname,
    phone_number: values.beneficiary_phone,
    email: values.beneficiary_email,
    identifier: values.beneficiary_ci,
  });
  return { ...values, ...person, saved_no_email: values.no_email ?? "", dialog: "edit:" };
}

export function checkoutFields({ _token, intent, dialog, outcome, ...values }: FormValues): FormValues {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !name.startsWith(PREFIX)));
}

function withPrefixedErrors({ status, body }: ApiError): ApiError {
  const errors = FIELDS.flatMap((name) => (body.errors?.[name] ? [[PREFIX + name, body.errors[name]]] : []));
  return new ApiError(status, {
    message: body.message,
    errors: errors.length > 0 ? Object.fromEntries(errors) : undefined,
  });
}

async function save(
  api: ApiClient,
  id: number,
  values: FormValues,
  account: Account | null,
): Promise<FormValues> {
  const fields = Object.fromEntries(FIELDS.map((name) => [name, values[PREFIX + name] ?? ""]));
  if (values.saved_no_email) fields.email = values.email ?? "";
  const twin = findTwin(account?.beneficiaries ?? [], fields);
  const reply = await attempt(saveBeneficiary(api, id || twin?.id, fields));
  if (reply instanceof ApiError) throw withPrefixedErrors(reply);
  if (id || !account) return { outcome: "updated" };
  const outcome = twin ? "updated" : "created";
  return { ...choosing(String(reply.data.id), values, account), beneficiary_page: "", outcome };
}

async function remove(api: ApiClient, id: number, values: FormValues): Promise<FormValues> {
  await deleteBeneficiary(api, id).catch(unlessGone);
  const cleared = { ...NO_RECIPIENT, beneficiary_page: values.beneficiary_page ?? "" };
  return { ...(String(id) === values.beneficiary_id && cleared), outcome: "deleted" };
}

/** The values to show next. They keep `dialog` while the dialog stays open, and have an `outcome` once it is done. */
export async function submitDialog(api: ApiClient, values: FormValues): Promise<FormValues> {
  if (values.intent === "copy") return { ...values, ...dialogCopyOfBuyer(values) };
  const [verb, subject] = (values.dialog ?? "").split(":");
  const id = Number(subject);
  const changes =
    verb === "delete"
      ? await remove(api, id, values)
      : await save(api, id, values, id ? null : await loadAccount(api));
  return { ...checkoutFields(values), ...changes };
}
