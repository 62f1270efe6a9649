import type { AnswerInput } from "#contract/admin/claims.ts";
import { type AdminAction, adminAction, type Intent, saying } from "../../ui/admin-action.ts";
import type { FieldReader } from "../../ui/field-reader.ts";
import { readHandedBack } from "../returns/hand-back.tsx";
import { answerClaim, claimPath, withdrawVoucher } from "./api.ts";

function answering(read: (fields: FieldReader) => AnswerInput): Intent {
  return async ({ api, fields, params: { id = "" } }) => {
    await answerClaim(api, id, fields.checked(read(fields)));
    return saying("claimAnswered", claimPath(id));
  };
}

export const answerAction: AdminAction = adminAction({
  refund: answering((fields) => ({
    kind: "refund",
    version: fields.text("seen"),
    restock: fields.isChecked("restock"),
    already_refunded: fields.isChecked("already_refunded"),
    tenders: readHandedBack(fields),
  })),
  replacement: answering(() => ({ kind: "replacement" })),
  voucher: answering((fields) => {
    const currency = fields.text("currency");
    return { kind: "voucher", amount: fields.positiveAmount("amount", currency), currency };
  }),
  async withdraw({ api, fields, params: { id = "" } }) {
    await withdrawVoucher(api, id, fields.text("code"));
    return saying("saved", claimPath(id));
  },
  refusal: answering((fields) => ({ kind: "refusal", reason: fields.text("reason") })),
});
