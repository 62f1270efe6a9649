import type { AdminOrder } from "#contract/admin/orders.ts";
import type { ChatReading, SaleProduct, SellingStart } from "#contract/admin/selling.ts";
import type { StaffOrderInput, StaffQuote, StaffQuoteInput } from "#contract/admin/staff-orders.ts";
import type { ApiClient } from "../../../api/client.ts";
import { type AdminLoader, adminLoader } from "../../ui/admin-loader.ts";

export const COUNTER_PATH = "/admin/counter";
export const CHAT_PATH = "/admin/orders/new";

export function getStart(api: ApiClient): Promise<{ data: SellingStart }> {
  return api.get("/api/admin/selling");
}

export const loadStart: AdminLoader<SellingStart> = adminLoader(async (api) => (await getStart(api)).data);

export function findProducts(
  api: ApiClient,
  query: { search: string } | { code: string },
): Promise<{ data: SaleProduct[] }> {
  return api.get("/api/admin/selling/products", query);
}

export function readChat(api: ApiClient, text: string): Promise<{ data: ChatReading }> {
  return api.send("POST", "/api/admin/selling/readings", { text });
}

export function getQuote(api: ApiClient, input: StaffQuoteInput): Promise<{ data: StaffQuote }> {
  return api.send("POST", "/api/admin/orders/quote", input);
}

export function enterOrder(
  api: ApiClient,
  input: StaffOrderInput,
  key: string,
): Promise<{ data: AdminOrder }> {
  return api.send("POST", "/api/admin/orders", input, { "Idempotency-Key": key });
}

export function setBarcode(api: ApiClient, productId: number, barcode: string): Promise<unknown> {
  return api.send("PUT", `/api/admin/products/${productId}/barcode`, { barcode });
}
