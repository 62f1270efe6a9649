import type { ShouldRevalidateFunctionArgs } from "react-router";
import { MAX_NAME_LENGTH, MAX_SLIPS } from "#domain/store/limits.ts";
import { ApiError, withQuery } from "#web/api/client.ts";
import { withParameter } from "#web/ui/address-notice.tsx";
import { showingChange } from "../money/change-given.tsx";
import { assignCourier, slipsPath } from "../orders/api.ts";
import { readStepKey } from "../orders/step-key.ts";
import {
  type AdminAction,
  adminAction,
  reloadAfterConflict,
  type Submission,
  saying,
} from "../ui/admin-action.ts";
import { takeBackDelivery } from "./api.ts";
import { viewOf } from "./load-sheet.ts";
import { SHEET_PATH } from "./phone/addresses.ts";
import { postReport } from "./phone/api.ts";
import { addPhoto, addReport, type Deed, type Words } from "./phone/reports.ts";
import { sendUnsent } from "./phone/sending.ts";
import { chosenPhoto } from "./photo-field.tsx";
import { readCollected, readSeen, readStep, reckonMoney } from "./report-form.tsx";
import { dispatchTexts } from "./texts.ts";

/** Each form says which sheet it was sent from. */
function sheetPath({ fields }: Submission): string {
  return withQuery(SHEET_PATH, { ...viewOf(new URLSearchParams(fields.text("sheet"))) });
}

/** With scripts a report goes to the phone first, whatever the line is like. Without them, straight to the store. */
async function report(submission: Submission, deed: Deed, words: Words = {}): Promise<void> {
  if (import.meta.env.SSR) {
    const key = submission.fields.text("request_key");
    const { message } = await postReport(submission.api, { ...deed, key, happenedAt: Date.now() }, words);
    if (message) throw new ApiError(409, { message });
    return;
  }
  const { userId } = readSeen(submission);
  const shrinking = deed.body.kind === "delivered" && chosenPhoto();
  const kept = addReport(userId, deed, words);
  const picture = await shrinking;
  if (picture) addPhoto(kept, picture);
  void sendUnsent(userId);
}

/** A report waits for no line. The sheet is read again once the store has it. */
export function reloadUnlessReported(args: ShouldRevalidateFunctionArgs): boolean {
  const isReport = ["advance", "cash", "deliver", "missed"].includes(String(args.formData?.get("intent")));
  return !isReport && reloadAfterConflict(args);
}

export const dispatchAction: AdminAction = adminAction({
  async advance(submission) {
    await report(submission, readStep(submission, "out_for_delivery"));
    return sheetPath(submission);
  },
  async cash(submission) {
    const { fields, recordId } = submission;
    const deed = readCollected(submission);
    await report(submission, import.meta.env.SSR ? deed : { ...deed, money: reckonMoney(submission) });
    const path = showingChange(sheetPath(submission), recordId);
    return fields.isChecked("then")
      ? withParameter(withParameter(path, "task", "deliver"), "of", recordId)
      : path;
  },
  async deliver(submission) {
    const { fields } = submission;
    const received_by =
      fields.text("received_by") || fields.text("recipient").slice(0, MAX_NAME_LENGTH) || undefined;
    await report(submission, readStep(submission, "delivered"), { received_by });
    return sheetPath(submission);
  },
  async missed(submission) {
    await report(submission, readStep(submission, "missed"), {
      note: submission.fields.text("note") || undefined,
    });
    return sheetPath(submission);
  },
  async back(submission) {
    await takeBackDelivery(submission.api, readStepKey(submission.recordId));
    return saying("stateChanged", sheetPath(submission));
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
