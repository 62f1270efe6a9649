import type { AmendmentInput } from "#contract/admin/amendments.ts";
import type { AdminOrder, Courier, RefundInput } from "#contract/admin/orders.ts";
import type { Place, Substitute, SubstituteQuery } from "#contract/admin/packing.ts";
import type { PhotoOutcome } from "#contract/admin/proof.ts";
import type { ReturnedGoods, ReturnInput, ReturnQuote } from "#contract/admin/returns.ts";
import type { CollectionInput } from "#contract/admin/tenders.ts";
import type { SmsReading } from "#contract/admin/transfer-sms.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";

export type Amendment = Omit<AmendmentInput, "expected_total"> & { expected_total?: number };

type OrderReply = Promise<{ data: AdminOrder }>;

const orderPath = (id: string): string => `/api/admin/orders/${encodeURIComponent(id)}`;

export function getOrder(api: ApiClient, id: string): OrderReply {
  return api.get(orderPath(id));
}

export function changeState(
  api: ApiClient,
  id: string,
  state: string,
  expected_history?: string,
  received_by?: string,
): OrderReply {
  return api.send("POST", `${orderPath(id)}/state`, { state, expected_history, received_by });
}

export function setReceiver(api: ApiClient, id: string, received_by: string): OrderReply {
  return api.send("PUT", `${orderPath(id)}/received-by`, { received_by });
}

/** `report` is the key of the courier's report that the photo belongs to. */
export function addDeliveryPhoto(
  api: ApiClient,
  id: string,
  photo: Blob,
  report?: string,
): Promise<{ data: PhotoOutcome }> {
  const query = report ? `?${new URLSearchParams({ report })}` : "";
  const path = `/api/admin/deliveries/${encodeURIComponent(id)}/photo${query}`;
  return api.send("POST", path, photo, { "Content-Type": "image/*" });
}

export function removeDeliveryPhoto(api: ApiClient, id: string, pictureId: string): OrderReply {
  return api.send("DELETE", `${orderPath(id)}/pictures/${encodeURIComponent(pictureId)}`);
}

export function stepBack(api: ApiClient, id: string, expected_history: string): OrderReply {
  return api.send("POST", `${orderPath(id)}/step-back`, { expected_history });
}

export function addPayment(api: ApiClient, id: string, payment: Omit<RefundInput, "still_owed">): OrderReply {
  return api.send("POST", `${orderPath(id)}/payments`, payment);
}

export function addCollection(api: ApiClient, id: string, collection: CollectionInput): OrderReply {
  return api.send("POST", `${orderPath(id)}/collections`, collection);
}

export function undoPayment(api: ApiClient, id: string, entry_id: string): OrderReply {
  return api.send("POST", `${orderPath(id)}/undoings`, { entry_id });
}

export function quoteReturn(
  api: ApiClient,
  id: string,
  goods: ReturnedGoods,
): Promise<{ data: ReturnQuote }> {
  return api.send("POST", `${orderPath(id)}/returns/quote`, goods);
}

export function addReturn(api: ApiClient, id: string, input: ReturnInput): OrderReply {
  return api.send("POST", `${orderPath(id)}/returns`, input);
}

export function goodsReturnPath(id: number | string): string {
  return `/admin/orders/${encodeURIComponent(id)}/return`;
}

export function addRefund(api: ApiClient, id: string, refund: RefundInput): OrderReply {
  return api.send("POST", `${orderPath(id)}/refunds`, refund);
}

export function dismissTransfer(api: ApiClient, id: string): OrderReply {
  return api.send("DELETE", `${orderPath(id)}/reported-transfer`);
}

export function closeFlags(api: ApiClient, id: string, entries: string): OrderReply {
  return api.send("POST", `${orderPath(id)}/closed-flags`, { expected_entries: entries });
}

export function closeReports(api: ApiClient, id: string, through: string): OrderReply {
  return api.send("DELETE", withQuery(`${orderPath(id)}/open-reports`, { through }));
}

export function erasePeople(api: ApiClient, id: string): OrderReply {
  return api.send("POST", `${orderPath(id)}/erasure`);
}

export function addNote(api: ApiClient, id: string, text: string): OrderReply {
  return api.send("POST", `${orderPath(id)}/notes`, { text });
}

/** Inside a form's action, the form's own key is sent. */
export function amendOrder(api: ApiClient, id: string, amendment: Amendment, key?: string): OrderReply {
  return api.send("POST", `${orderPath(id)}/amendments`, amendment, key ? { "Idempotency-Key": key } : {});
}

export function previewAmendment(api: ApiClient, id: string, amendment: Amendment): OrderReply {
  return api.send("POST", `${orderPath(id)}/amendments/preview`, amendment);
}

export function getSubstitutes(
  api: ApiClient,
  id: string,
  query: Partial<SubstituteQuery>,
): Promise<{ data: Substitute[] }> {
  return api.get(`${orderPath(id)}/substitutes`, query);
}

export function getDeliveryPrice(
  api: ApiClient,
  id: string,
  place: Place,
): Promise<{ data: { amount: number | null } }> {
  return api.get(`${orderPath(id)}/delivery-price`, place);
}

export function packPath(id: number): string {
  return `/admin/orders/${id}/pack`;
}

export function getSlips(api: ApiClient, ids: string): Promise<{ data: AdminOrder[] }> {
  return api.get("/api/admin/orders/slips", { ids });
}

export function slipsPath(ids: number[]): string {
  return `/admin/orders/slips?ids=${ids.join()}`;
}

export function matchSms(api: ApiClient, text: string): Promise<{ data: SmsReading }> {
  return api.send("POST", "/api/admin/orders/sms-matches", { text });
}

export function getCouriers(api: ApiClient): Promise<{ data: Courier[] }> {
  return api.get("/api/admin/couriers");
}

/** Ids as a form has them: each order's with that of the courier it was shown with. Empty is no courier. */
export function assignCourier(
  api: ApiClient,
  courier: string,
  orders: [id: string, seen: string][],
): Promise<unknown> {
  return api.send("POST", "/api/admin/couriers/assignments", {
    courier_id: courier || null,
    orders: orders.map(([id, seen]) => ({ id, expected_courier_id: seen || null })),
  });
}

/** The orders that used a discount's code. */
export function codeOrdersPath(discountId: number | string): string {
  return `/admin/orders?tab=all&coupon_id=${discountId}`;
}
