import { readQuantity } from "../../products/quantities.ts";
import { type AdminAction, adminAction, saying } from "../../ui/admin-action.ts";
import { addReturn, goodsReturnPath, quoteReturn } from "../api.ts";
import { readChoice, writeChoice } from "./choice.ts";
import { readHandedBack } from "./hand-back.tsx";

export const returnAction: AdminAction = adminAction({
  async choose(submission) {
    const { api, fields, values, params } = submission;
    const { id = "" } = params;
    const lines = Object.keys(values)
      .filter((name) => /^lines\.\d+\.line_id$/.test(name))
      .map((name) => name.replace("line_id", ""))
      .map((at) => ({
        line_id: Number(fields.text(`${at}line_id`)),
        quantity: fields.isChecked("all")
          ? Number(fields.text(`${at}sold`))
          : (readQuantity(submission, `${at}quantity`) ?? 0),
        restock: fields.isChecked(`${at}restock`),
      }));
    const already_refunded = fields.isChecked("already_refunded");
    const goods = fields.checked({ version: fields.text("seen"), lines, already_refunded });
    await quoteReturn(api, id, goods);
    return `${goodsReturnPath(id)}?${writeChoice(goods)}`;
  },
  async return({ api, fields, params: { id = "" } }) {
    const goods = readChoice(new URLSearchParams(fields.text("choice")));
    const tenders = readHandedBack(fields);
    await addReturn(api, id, fields.checked({ ...goods, tenders }));
    return saying("refundRecorded", `/admin/orders/${encodeURIComponent(id)}`);
  },
});
