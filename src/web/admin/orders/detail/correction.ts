import type { OrderChange } from "#contract/admin/amendments.ts";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { toDecimal } from "#domain/money/money.ts";
import { ApiError } from "#web/api/client.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { orMerge, type Submission } from "../../ui/admin-action.ts";
import { readOriginal } from "../../ui/merge-edits.ts";
import { amendOrder } from "../api.ts";

/** The form that corrects an order's recipient, address and delivery price. Its fields have the API's names. */

export function correctionValues({
  beneficiary,
  destination,
  municipality,
  shipmentData,
}: AdminOrder): FormValues {
  return {
    name: beneficiary?.name ?? "",
    last_name: beneficiary?.last_name ?? "",
    phone: beneficiary?.phone ?? "",
    identifier: beneficiary?.identifier ?? "",
    province: destination.province ?? "",
    municipality: municipality ?? "",
    address: destination.address ?? "",
    amount: toDecimal(shipmentData.amount),
  };
}

/** Only what was edited is sent: a phone that came with the order may be one that staff could not type. */
function readChanges({ values, fields }: Submission): OrderChange[] {
  const original = readOriginal(values);
  const edited = (name: string): string | undefined =>
    name in values && fields.text(name) !== original[name] ? fields.text(name) : undefined;
  const isAnyEdited = (...names: string[]): boolean => names.some((name) => edited(name) !== undefined);
  const changes: OrderChange[] = [];
  if (isAnyEdited("name", "last_name", "phone", "identifier"))
    changes.push({
      kind: "recipient",
      name: edited("name"),
      last_name: edited("last_name"),
      phone: edited("phone"),
      identifier: edited("identifier") === "" ? null : edited("identifier"),
    });
  if (isAnyEdited("province", "municipality", "address"))
    changes.push({
      kind: "address",
      province: fields.text("province"),
      municipality: fields.text("municipality"),
      address: fields.text("address"),
    });
  if (isAnyEdited("amount"))
    changes.push({ kind: "shipping", amount: fields.amount("amount", fields.text("currency")) });
  return fields.checked(changes);
}

/** `changes.1.address` is the form's `address`. */
function underOwnFields(error: unknown): never {
  if (!(error instanceof ApiError && error.status === 422)) throw error;
  const errors = Object.entries(error.body.errors ?? {}).map(([field, texts]) => [
    field.replace(/^changes\.\d+\./, ""),
    texts,
  ]);
  throw new ApiError(422, { ...error.body, errors: Object.fromEntries(errors) });
}

export async function saveCorrection(id: string, submission: Submission): Promise<void> {
  const { api, values, fields } = submission;
  const changes = readChanges(submission);
  if (changes.length === 0) return;
  const body = { version: fields.text("version"), changes, charge_extra: fields.isChecked("charge_extra") };
  await orMerge(amendOrder(api, id, body).catch(underOwnFields), values, correctionValues);
}
