import { MAX_SLIPS } from "#domain/store/limits.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";
import { readStepKey, type SeenOrder } from "../order/step-key.ts";
import { slipsPath } from "../orders/api.ts";
import {
  type Intent,
  type OfficeAction,
  officeAction,
  type Submission,
  saying,
} from "../ui/office-action.ts";
import { advanceDelivery, assignCourier, collectCash, takeBackDelivery } from "./api.ts";
import { deliveryTexts } from "./texts.ts";

/** Each form says whose sheet it was sent from. */
function sheetPath({ fields }: Submission): string {
  return withQuery("/admin/deliveries", { courier: fields.text("sheet") });
}

function onStep(call: (api: ApiClient, order: SeenOrder) => Promise<unknown>): Intent {
  return async (submission) => {
    await call(submission.api, readStepKey(submission.fields.text("record_id")));
    return saying("stateChanged", sheetPath(submission));
  };
}

export const manageDeliveries: OfficeAction = officeAction({
  advance: onStep((api, order) => advanceDelivery(api, order, "out_for_delivery")),
  deliver: onStep((api, order) => advanceDelivery(api, order, "delivered")),
  back: onStep(takeBackDelivery),
  async cash(submission) {
    const { api, fields } = submission;
    const cash = fields.checked({
      amount: fields.positiveAmount("amount"),
      expected_paid: fields.text("paid"),
    });
    await collectCash(api, fields.text("record_id"), cash);
    return saying("paymentRecorded", sheetPath(submission));
  },
  async marked(submission) {
    const { api, fields, values } = submission;
    const o = deliveryTexts[fields.language];
    // A ticked box is named `order.12`, and its value is the courier that it was shown with.
    const marked = Object.entries(values)
      .filter(([name]) => name.startsWith("order."))
      .map(([name, seen]): [string, string] => [name.slice("order.".length), seen]);
    const isPrinting = fields.isChecked("print");
    if (marked.length === 0) fields.refuse("orders", o.noneMarked);
    if (isPrinting && marked.length > MAX_SLIPS) fields.refuse("orders", o.tooManySlips(MAX_SLIPS));
    fields.checked(marked);
    if (isPrinting) return slipsPath(marked.map(([id]) => Number(id)));
    await assignCourier(api, fields.text("courier_id"), marked);
    return saying("courierChanged", sheetPath(submission));
  },
});
