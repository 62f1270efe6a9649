import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminSettings } from "#contract/admin/settings.ts";
import { MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { MAX_STORE_DESCRIPTION_LENGTH } from "#domain/store/settings-limits.ts";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { useOfficeTexts } from "../texts/office-texts.ts";
import { textValues } from "../ui/field-reader.ts";
import { type OfficeAction, officeAction, orMerge, saying } from "../ui/office-action.ts";
import { TwoLanguageFields } from "../ui/office-fields.tsx";
import { OfficeForm, SaveButton } from "../ui/office-form.tsx";
import { loadSettings, SETTINGS_PATH, savePart } from "./api.ts";
import { PartHead } from "./part-head.tsx";
import { useSettingsTexts } from "./texts.ts";

function toValues(store: AdminSettings["store"]): FormValues {
  return {
    name: store.name,
    ...textValues("description", store.description),
    address: store.address ?? "",
    phone: store.phone ?? "",
    email: store.email ?? "",
    order_history_page_size: String(store.order_history_page_size),
  };
}

export const loader: typeof loadSettings = loadSettings;
export const clientLoader: typeof loadSettings = loadSettings;

const act = officeAction({
  async save({ api, values, fields }) {
    const { name, address, phone, email, order_history_page_size, version } = values;
    const description = fields.merchantText("description");
    const store = { name, description, address, phone, email, order_history_page_size, version };
    await orMerge(savePart(api, "store", store), values, toValues);
    return saying("saved", `${SETTINGS_PATH}/store`);
  },
});

export const action: OfficeAction = act;
export const clientAction: OfficeAction = act;

export default function StoreScreen(): ReactNode {
  const o = useSettingsTexts().store;
  const { optional } = useOfficeTexts().form;
  const { store } = useLoaderData<AdminSettings>();
  return (
    <>
      <PartHead part="store" />
      <OfficeForm intent="save" className="panel stack" values={toValues(store)} version={store.version}>
        <TextField name="name" label={o.name} maxLength={MAX_NAME_LENGTH} autoComplete="organization" />
        <TwoLanguageFields
          name="description"
          label={o.description}
          maxLength={MAX_STORE_DESCRIPTION_LENGTH}
          rows={2}
        />
        <TextField
          name="address"
          label={optional(o.address)}
          required={false}
          maxLength={MAX_ADDRESS_LENGTH}
        />
        <FieldGrid>
          <TextField name="phone" label={optional(o.phone)} hint={o.phoneHint} required={false} type="tel" />
          <TextField
            name="email"
            label={optional(o.email)}
            hint={o.emailHint}
            required={false}
            type="email"
          />
          <TextField name="order_history_page_size" label={o.pageSize} wide inputMode="numeric" />
        </FieldGrid>
        <SaveButton />
      </OfficeForm>
    </>
  );
}
