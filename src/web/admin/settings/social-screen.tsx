import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminSettings } from "#contract/admin/settings.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { type OfficeAction, officeAction, orMerge, saying } from "../ui/office-action.ts";
import { OfficeForm, SaveButton } from "../ui/office-form.tsx";
import { loadSettings, SETTINGS_PATH, savePart } from "./api.ts";
import { PartHead } from "./part-head.tsx";
import { useSettingsTexts } from "./texts.ts";

const NETWORKS = [
  ["facebook_url", "Facebook"],
  ["instagram_url", "Instagram"],
  ["twitter_url", "X (Twitter)"],
] as const;

function toValues(social: Partial<AdminSettings["social"]>): FormValues {
  return Object.fromEntries(NETWORKS.map(([name]) => [name, social[name] ?? ""]));
}

export const loader: typeof loadSettings = loadSettings;
export const clientLoader: typeof loadSettings = loadSettings;

const act = officeAction({
  async save({ api, values }) {
    const call = savePart(api, "social", { ...toValues(values), version: values.version });
    await orMerge<unknown, AdminSettings["social"]>(call, values, toValues);
    return saying("saved", `${SETTINGS_PATH}/social`);
  },
});

export const action: OfficeAction = act;
export const clientAction: OfficeAction = act;

export default function SocialScreen(): ReactNode {
  const o = useSettingsTexts();
  const { social } = useLoaderData<AdminSettings>();
  return (
    <>
      <PartHead part="social" />
      <OfficeForm intent="save" className="panel stack" values={toValues(social)} version={social.version}>
        <p className="muted">{o.socialHelp}</p>
        {NETWORKS.map(([name, label]) => (
          <TextField
            key={name}
            name={name}
            label={label}
            required={false}
            inputMode="url"
            autoCapitalize="none"
          />
        ))}
        <SaveButton />
      </OfficeForm>
    </>
  );
}
