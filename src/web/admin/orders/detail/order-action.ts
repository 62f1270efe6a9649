import { ApiError } from "#web/api/client.ts";
import { returnPath } from "#web/ui/forms/form-result.ts";
import { moveOrder, noteTold } from "../../days/api.ts";
import { showingChange } from "../../money/change-given.tsx";
import { readCollection } from "../../money/collection.tsx";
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
  addCollection,
  addNote,
  addRefund,
  assignCourier,
  changeState,
  closeFlags,
  closeReports,
  dismissTransfer,
  erasePeople,
  removeDeliveryPhoto,
  stepBack,
  undoPayment,
} from "../api.ts";
import { readStepKey } from "../step-key.ts";
import { saveCorrection } from "./correction.ts";
import { deliverWithProof, saveProof } from "./save-proof.ts";

/** The form's one tender is the whole body, so what the API says of a field belongs under that tender's. */
async function saveRefund(id: string, { api, fields, recordId }: Submission): Promise<void> {
  const { tenders, expected_paid } = readCollection(fields);
  const still_owed = fields.isChecked("still_owed");
  for (const tender of tenders) {
    // Money that paid nothing of the order has a form of its own, named after its currency.
    const refund = { ...tender, currency: tender.currency ?? recordId, expected_paid, still_owed };
    await addRefund(api, id, refund).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.body.errors)) throw error;
      const errors = Object.entries(error.body.errors).map(([name, texts]) => [`tenders.0.${name}`, texts]);
      throw new ApiError(error.status, { ...error.body, errors: Object.fromEntries(errors) });
    });
  }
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
  deliver: onOrder("stateChanged", deliverWithProof),
  proof: onOrder("saved", saveProof),
  removePhoto: onOrder("deleted", (id, { api, recordId }) => removeDeliveryPhoto(api, id, recordId)),
  back: onOrder("stateChanged", (id, { api, fields }) => stepBack(api, id, seenHistory(fields))),
  cancel: onOrder("stateChanged", (id, { api }) => changeState(api, id, "cancelled")),
  note: onOrder("noteAdded", (id, { api, fields }) => addNote(api, id, fields.text("text"))),
  assign: onOrder("courierChanged", (id, { api, fields }) =>
    assignCourier(api, fields.text("courier_id"), [[id, fields.text("seen_courier")]]),
  ),
  day: onOrder("dayChanged", (id, { api, fields }) =>
    moveOrder(api, id, {
      day: fields.text("day"),
      expected_day: fields.text("expected_day") || null,
      reason: fields.text("reason"),
      any_day: fields.isChecked("any_day"),
    }),
  ),
  told: onOrder("saved", (id, { api, fields }) => noteTold(api, id, fields.text("day"))),
  correct: onOrder("saved", saveCorrection),
  dismiss: onOrder("transferDismissed", (id, { api }) => dismissTransfer(api, id)),
  erase: onOrder("peopleErased", (id, { api }) => erasePeople(api, id)),
  closeFlags: onOrder("saved", (id, { api, fields }) => closeFlags(api, id, fields.text("entries"))),
  closeReports: onOrder("saved", (id, { api, recordId }) => closeReports(api, id, recordId)),
  async payment(submission) {
    const save = onOrder("paymentRecorded", (id, { api, fields }) =>
      addCollection(api, id, readCollection(fields)),
    );
    return showingChange(await save(submission), submission.params.id ?? "");
  },
  undo: onOrder("paymentUndone", (id, { api, recordId }) => undoPayment(api, id, recordId)),
  refund: (submission) =>
    onOrder(
      submission.fields.isChecked("still_owed") ? "paymentUndone" : "refundRecorded",
      saveRefund,
    )(submission),
});
