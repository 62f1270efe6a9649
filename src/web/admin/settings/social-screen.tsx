import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminSettings } from "#contract/admin/settings.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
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

const act = adminAction({
  async save({ api, values }) {
    const call = savePart(api, "social", { ...toValues(values), version: values.version });
    await orMerge<unknown, AdminSettings["social"]>(call, values, toValues);
    return saying("saved", `${SETTINGS_PATH}/social`);
  },
});

export { act as action, act as clientAction, loadSettings as loader, loadSettings as clientLoader };

export default function SocialScreen(): ReactNode {
  const o = useSettingsTexts();
  const { social } = useLoaderData<AdminSettings>();
  return (
    <>
      <PartHead part="social" />
      <AdminForm intent="save" className="panel stack" values={toValues(social)} version={social.version}>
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
      </AdminForm>
    </>
  );
}
