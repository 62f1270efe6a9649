import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminSettings } from "#contract/admin/settings.ts";
import { WHOLE_PRICE } from "#domain/money/discounts.ts";
import { toPercent } from "#domain/money/percent.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import type { FormValues } from "../../ui/forms/form-result.ts";
import { adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { AmountField } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { loadSettings, SETTINGS_PATH, savePart } from "./api.ts";
import { PartHead } from "./part-head.tsx";
import { settingsTexts, useSettingsTexts } from "./texts.ts";

function toValues(staff: AdminSettings["staff"]): FormValues {
  return { discount_limit: toPercent(staff.discount_limit) };
}

const act = adminAction({
  async save({ api, values, fields }) {
    // A percentage has two decimals, as an amount does.
    const discount_limit = readAmount(fields.text("discount_limit").replace(/%$/, ""));
    if (discount_limit === null || discount_limit > WHOLE_PRICE)
      fields.refuse("discount_limit", settingsTexts[fields.language].staff.badLimit);
    const staff = fields.checked({ discount_limit, version: values.version });
    await orMerge(savePart(api, "staff", staff), values, toValues);
    return saying("saved", `${SETTINGS_PATH}/staff`);
  },
});

export { act as action, act as clientAction, loadSettings as loader, loadSettings as clientLoader };

export default function StaffScreen(): ReactNode {
  const o = useSettingsTexts().staff;
  const { staff } = useLoaderData<AdminSettings>();
  return (
    <>
      <PartHead part="staff" />
      <AdminForm intent="save" className="panel stack" values={toValues(staff)} version={staff.version}>
        <p>{o.help}</p>
        <AmountField name="discount_limit" label={o.limit} hint={o.limitHint} maxLength={7} />
        <SaveButton />
      </AdminForm>
    </>
  );
}
