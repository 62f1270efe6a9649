import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminSettings } from "#contract/admin/settings.ts";
import button from "#web/ui/button.module.css";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { loadSettings, SETTINGS_PATH, savePart } from "./api.ts";
import { PartHead } from "./part-head.tsx";
import { useSettingsTexts } from "./texts.ts";

const toValues = ({ days }: AdminSettings["claims"]): FormValues => ({ days: String(days) });

const act = adminAction({
  async save({ api, values }) {
    await orMerge(savePart(api, "claims", { days: values.days, version: values.version }), values, toValues);
    return saying("saved", `${SETTINGS_PATH}/claims`);
  },
});

export { act as action, act as clientAction, loadSettings as loader, loadSettings as clientLoader };

export default function ClaimsScreen(): ReactNode {
  const o = useSettingsTexts().claims;
  const { claims } = useLoaderData<AdminSettings>();
  return (
    <>
      <PartHead part="claims">
        <Link className={button.quiet} to="/admin/claims">
          {o.list}
        </Link>
      </PartHead>
      <AdminForm intent="save" className="panel stack" values={toValues(claims)} version={claims.version}>
        <p>{o.help}</p>
        <TextField name="days" label={o.days} hint={o.daysHint} inputMode="numeric" autoComplete="off" />
        <SaveButton />
      </AdminForm>
    </>
  );
}
