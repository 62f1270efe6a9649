import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminSettings } from "#contract/admin/settings.ts";
import { MAX_ADDRESS_LENGTH, MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import {
  MAX_SHOP_PAGE_SIZE,
  MAX_STORE_DESCRIPTION_LENGTH,
  MIN_SHOP_PAGE_SIZE,
} from "#domain/store/settings-limits.ts";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { TwoLanguageFields } from "../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { textValues } from "../ui/field-reader.ts";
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
    shop_page_size: String(store.shop_page_size),
  };
}

const act = adminAction({
  async save({ api, values, fields }) {
    const { name, address, phone, email, order_history_page_size, shop_page_size, version } = values;
    const description = fields.merchantText("description");
    const store = {
      name,
      description,
      address,
      phone,
      email,
      order_history_page_size,
      shop_page_size,
      version,
    };
    await orMerge(savePart(api, "store", store), values, toValues);
    return saying("saved", `${SETTINGS_PATH}/store`);
  },
});

export { act as action, act as clientAction, loadSettings as loader, loadSettings as clientLoader };

export default function StoreScreen(): ReactNode {
  const o = useSettingsTexts().store;
  const { optional } = useAdminTexts().form;
  const { store } = useLoaderData<AdminSettings>();
  return (
    <>
      <PartHead part="store" />
      <AdminForm intent="save" className="panel stack" values={toValues(store)} version={store.version}>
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
          <TextField
            name="shop_page_size"
            label={o.shopPageSize}
            hint={o.shopPageSizeHint(MIN_SHOP_PAGE_SIZE, MAX_SHOP_PAGE_SIZE)}
            wide
            inputMode="numeric"
          />
          <TextField name="order_history_page_size" label={o.pageSize} wide inputMode="numeric" />
        </FieldGrid>
        <SaveButton />
      </AdminForm>
    </>
  );
}
