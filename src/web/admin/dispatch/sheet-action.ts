import { MAX_SLIPS } from "#domain/store/limits.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";
import { showingChange } from "../money/change-given.tsx";
import { readCollection } from "../money/collection.tsx";
import { assignCourier, slipsPath } from "../orders/api.ts";
import { readStepKey, type SeenOrder } from "../orders/step-key.ts";
import { type AdminAction, adminAction, type Intent, type Submission, saying } from "../ui/admin-action.ts";
import { advanceDelivery, collectAtDoor, takeBackDelivery } from "./api.ts";
import { dispatchTexts } from "./texts.ts";

/** Each form says whose sheet it was sent from. */
function sheetPath({ fields }: Submission): string {
  return withQuery("/admin/deliveries", { courier: fields.text("sheet") });
}

function onStep(call: (api: ApiClient, order: SeenOrder) => Promise<unknown>): Intent {
  return async (submission) => {
    await call(submission.api, readStepKey(submission.recordId));
    return saying("stateChanged", sheetPath(submission));
  };
}

export const dispatchAction: AdminAction = adminAction({
  advance: onStep((api, order) => advanceDelivery(api, order, "out_for_delivery")),
  deliver: onStep((api, order) => advanceDelivery(api, order, "delivered")),
  back: onStep(takeBackDelivery),
  async cash(submission) {
    const { api, fields, recordId } = submission;
    await collectAtDoor(api, recordId, readCollection(fields));
    return saying("paymentRecorded", showingChange(sheetPath(submission), recordId));
  },
  async marked(submission) {
    const { api, fields, values } = submission;
    const o = dispatchTexts[fields.language];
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
