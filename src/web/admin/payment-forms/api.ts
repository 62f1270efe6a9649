import type { AdminPaymentForm, FormChange } from "#contract/admin-payment-forms.ts";
import type { ApiClient } from "#web/api/client.ts";

export const FORMS_PATH = "/admin/payment-forms";

const API = "/api/admin/payment-forms";

export async function getForms(api: ApiClient): Promise<AdminPaymentForm[]> {
  return (await api.get<{ data: AdminPaymentForm[] }>(API)).data;
}

/** Without an id, it makes a new one. */
export function saveForm(api: ApiClient, id: string | undefined, form: object): Promise<unknown> {
  return id ? api.send("PUT", `${API}/${encodeURIComponent(id)}`, form) : api.send("POST", API, form);
}

export function changeForm(api: ApiClient, id: string, change: FormChange): Promise<unknown> {
  return api.send("PATCH", `${API}/${encodeURIComponent(id)}`, change);
}
