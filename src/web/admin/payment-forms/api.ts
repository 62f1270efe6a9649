import type { FormChange, ListedPaymentForm } from "#contract/admin/payment-forms.ts";
import { type ApiClient, unlessGone } from "#web/api/client.ts";

export const FORMS_PATH = "/admin/payment-forms";

const API = "/api/admin/payment-forms";

export async function getForms(api: ApiClient): Promise<ListedPaymentForm[]> {
  return (await api.get<{ data: ListedPaymentForm[] }>(API)).data;
}

/** Puts a new form last. */
export function positionAfter(forms: ListedPaymentForm[]): number {
  return Math.min(1000, (forms.at(-1)?.position ?? 0) + 1);
}

/** Without an id, creates the form. */
export function saveForm(api: ApiClient, id: string | undefined, form: object): Promise<unknown> {
  return id ? api.send("PUT", `${API}/${encodeURIComponent(id)}`, form) : api.send("POST", API, form);
}

export function changeForm(api: ApiClient, id: string, change: FormChange): Promise<unknown> {
  return api.send("PATCH", `${API}/${encodeURIComponent(id)}`, change);
}

export function deleteForm(api: ApiClient, id: string): Promise<unknown> {
  return api.send("DELETE", `${API}/${encodeURIComponent(id)}`).catch(unlessGone);
}
