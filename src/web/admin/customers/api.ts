import type { Customer, NoteInput } from "#contract/admin/customers.ts";
import type { AdminOrderSummary } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import type { ApiClient, Query } from "#web/api/client.ts";

export const CUSTOMERS_PATH = "/admin/customers";

/** The phone is one that the API gave, such as +5351234567. */
export function customerPath(phone: string): string {
  return `${CUSTOMERS_PATH}/${encodeURIComponent(phone)}`;
}

export function customerChatPath(phone: string): string {
  return `/api${customerPath(phone)}/whatsapp`;
}

export function getCustomers(api: ApiClient, query: Query): Promise<{ data: Page<Customer> }> {
  return api.get("/api/admin/customers", query);
}

export function getCustomer(api: ApiClient, phone: string): Promise<{ data: Customer }> {
  return api.get(`/api${customerPath(phone)}`);
}

export function getCustomerOrders(
  api: ApiClient,
  phone: string,
  query: Query,
): Promise<{ data: Page<AdminOrderSummary> }> {
  return api.get(`/api${customerPath(phone)}/orders`, query);
}

export function saveCustomerNote(
  api: ApiClient,
  phone: string,
  note: NoteInput,
): Promise<{ data: Customer }> {
  return api.send("PUT", `/api${customerPath(phone)}/note`, note);
}
