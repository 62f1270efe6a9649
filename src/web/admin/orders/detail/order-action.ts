import type { RefundInput } from "#contract/admin/orders.ts";
import { returnPath } from "#web/ui/forms/form-result.ts";
import type { AdminTexts } from "../../texts/admin-texts.ts";
import {
  type AdminAction,
  adminAction,
  type Intent,
  type Submission,
  saying,
} from "../../ui/admin-action.ts";
import type { FieldReader } from "../../ui/field-reader.ts";
import {
  addNote,
  addPayment,
  addRefund,
  assignCourier,
  changeState,
  closeFlags,
  dismissTransfer,
  erasePeople,
  stepBack,
} from "../api.ts";
import { readStepKey } from "../step-key.ts";
import { saveCorrection } from "./correction.ts";

function readEntry(fields: FieldReader): RefundInput {
  return fields.checked({
    amount: fields.positiveAmount("amount"),
    method: fields.text("method") === "transfer" ? "transfer" : "cash",
    currency: fields.text("currency"),
    receipt: fields.text("receipt"),
    expected_paid: Number(fields.text("paid")),
  });
}

const seenHistory = (fields: FieldReader): string => readStepKey(fields.text("record_id")).expected_history;

function onOrder(
  notice: keyof AdminTexts["notices"],
  call: (id: string, submission: Submission) => Promise<unknown>,
): Intent {
  return async (submission) => {
    const { id = "" } = submission.params;
    await call(id, submission);
    return saying(notice, returnPath(submission.values, `/admin/orders/${encodeURIComponent(id)}`));
  };
}

export const manageOrder: AdminAction = adminAction({
  advance: onOrder("stateChanged", (id, { api, fields }) =>
    changeState(api, id, fields.text("state"), seenHistory(fields)),
  ),
  deliver: onOrder("stateChanged", (id, { api, fields }) =>
    changeState(api, id, "delivered", seenHistory(fields)),
  ),
  back: onOrder("stateChanged", (id, { api, fields }) => stepBack(api, id, seenHistory(fields))),
  cancel: onOrder("stateChanged", (id, { api }) => changeState(api, id, "cancelled")),
  note: onOrder("noteAdded", (id, { api, fields }) => addNote(api, id, fields.text("text"))),
  assign: onOrder("courierChanged", (id, { api, fields }) =>
    assignCourier(api, fields.text("courier_id"), [[id, fields.text("seen_courier")]]),
  ),
  correct: onOrder("saved", saveCorrection),
  dismiss: onOrder("transferDismissed", (id, { api }) => dismissTransfer(api, id)),
  erase: onOrder("peopleErased", (id, { api }) => erasePeople(api, id)),
  closeFlags: onOrder("saved", (id, { api, fields }) => closeFlags(api, id, fields.text("entries"))),
  payment: onOrder("paymentRecorded", (id, { api, fields }) => addPayment(api, id, readEntry(fields))),
  refund(submission) {
    const still_owed = submission.fields.isChecked("still_owed");
    return onOrder(still_owed ? "paymentUndone" : "refundRecorded", (id, { api, fields }) =>
      addRefund(api, id, { ...readEntry(fields), still_owed }),
    )(submission);
  },
});
