import type { RefundInput } from "#contract/admin-orders.ts";
import { addPayment, addRefund, changeState, dismissTransfer } from "../orders/api.ts";
import type { OfficeTexts } from "../texts/office-texts.ts";
import type { FieldReader } from "../ui/field-reader.ts";
import {
  type Intent,
  type OfficeAction,
  officeAction,
  type Submission,
  saying,
} from "../ui/office-action.ts";

function readEntry(fields: FieldReader): RefundInput {
  return fields.checked({
    amount: fields.positiveAmount("amount"),
    method: fields.text("method") === "transfer" ? "transfer" : "cash",
    currency: fields.text("currency"),
    receipt: fields.text("receipt"),
  });
}

function onOrder(
  notice: keyof OfficeTexts["notices"],
  call: (id: string, submission: Submission) => Promise<unknown>,
): Intent {
  return async (submission) => {
    const { id = "" } = submission.params;
    await call(id, submission);
    return saying(notice, `/admin/orders/${encodeURIComponent(id)}`);
  };
}

export const manageOrder: OfficeAction = officeAction({
  advance: onOrder("stateChanged", (id, { api, values }) => changeState(api, id, values.state)),
  cancel: onOrder("stateChanged", (id, { api }) => changeState(api, id, "cancelled")),
  dismiss: onOrder("transferDismissed", (id, { api }) => dismissTransfer(api, id)),
  payment: onOrder("paymentRecorded", (id, { api, fields }) => addPayment(api, id, readEntry(fields))),
  refund: onOrder("refundRecorded", (id, { api, fields }) =>
    addRefund(api, id, { ...readEntry(fields), still_owed: fields.isChecked("still_owed") }),
  ),
});
