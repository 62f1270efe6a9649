import type { ActionOutcome, QueuedOrder } from "#contract/admin/queue.ts";
import type { QueueAction } from "#domain/orders/queue.ts";
import { withParameter } from "#web/ui/address-notice.tsx";
import { returnPath } from "#web/ui/forms/form-result.ts";
import { type AdminAction, adminAction, type Intent, saying } from "../../ui/admin-action.ts";

const SKIPPED = "skipped";

/** What a form posts as `step`: the action, and each order as it was shown. */
export function stepValue(action: QueueAction, orders: QueuedOrder[]): string {
  return [action, ...orders.map(({ id, version }) => `${id}:${version}`)].join(" ");
}

/** The references that the last action left alone. They come in the address, so only what looks like one is shown. */
export function readSkipped(params: URLSearchParams): string[] {
  return params.get(SKIPPED)?.match(/\b[\dA-Z]{4}-?[\dA-Z]{4}\b/g) ?? [];
}

const takeStep: Intent = async ({ api, fields, values }) => {
  const [action, ...shown] = fields.text("step").split(" ");
  const orders = shown.map((order) => order.split(":")).map(([id, version]) => ({ id, version }));
  const body = { action, orders, courier_id: fields.text("courier_id") };
  const { skipped } = (await api.send<{ data: ActionOutcome }>("POST", "/api/admin/queue/actions", body))
    .data;
  const back = returnPath({ return_to: values.queue ?? "" }, "/admin/orders");
  const notice =
    action === "cancel" ? "ordersCancelled" : action === "assign" ? "courierChanged" : "stateChanged";
  return skipped.length > 0 ? withParameter(back, SKIPPED, skipped.join()) : saying(notice, back);
};

/** A row's button, the ticked orders' buttons, and each of their dialogs. */
export const queueAction: AdminAction = adminAction({
  step: takeStep,
  ticked: takeStep,
  deliver: takeStep,
  assign: takeStep,
  cancel: takeStep,
});
