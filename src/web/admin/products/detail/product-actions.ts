import type { AdminProduct } from "#contract/admin/products.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import {
  type AdminAction,
  adminAction,
  type Intent,
  orMerge,
  type Submission,
  saying,
} from "../../ui/admin-action.ts";
import { countStock, moveStock, setArchived, updateProduct } from "../api.ts";
import { saveVariant } from "../family/add-variant.tsx";
import { readQuantity, seenQuantity } from "../quantities.ts";
import { archive } from "./archive-task.tsx";
import { productValues, readProduct } from "./product-values.ts";

export function countValues({ stock }: AdminProduct): FormValues {
  return { value: stock?.toString() ?? "" };
}

const ownPath = ({ params }: Submission): string => `/admin/products/${params.id}`;

const move =
  (sign: 1 | -1): Intent =>
  async (submission) => {
    const { api, params, fields } = submission;
    const change = sign * (readQuantity(submission, "change") ?? 0);
    const movement = fields.checked({
      change,
      reason: fields.text("reason"),
      note: fields.text("note"),
      supplier: fields.text("supplier"),
      cost: fields.optionalAmount("cost"),
      currency: fields.text("currency"),
    });
    await moveStock(api, params.id, movement);
    return saying("saved", ownPath(submission));
  };

export const productAction: AdminAction = adminAction({
  async save(submission) {
    const { api, params, fields, values } = submission;
    const product = fields.checked({ ...readProduct(submission), version: values.version });
    await orMerge(updateProduct(api, params.id, product), values, productValues);
    return saying("saved", ownPath(submission));
  },
  async count(submission) {
    const { api, params, fields, values } = submission;
    const count = {
      seen: seenQuantity(submission, "value"),
      value: readQuantity(submission, "value"),
      note: fields.text("note"),
    };
    await orMerge(countStock(api, params.id, fields.checked(count)), values, countValues);
    return saying("saved", ownPath(submission));
  },
  add: move(1),
  remove: move(-1),
  variant: saveVariant,
  async archive(submission) {
    await archive(submission);
    return saying("productArchived", ownPath(submission));
  },
  async restore(submission) {
    await setArchived(submission.api, submission.params.id, { is_archived: false, unpublish_combos: false });
    return saying("productRestored", ownPath(submission));
  },
});
