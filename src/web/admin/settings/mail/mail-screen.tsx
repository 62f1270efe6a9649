import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { MailSettings } from "#contract/admin/mail.ts";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { adminAction, orMerge, saying } from "../../ui/admin-action.ts";
import { CheckField } from "../../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { checkValue } from "../../ui/field-reader.ts";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { loaderOf, SETTINGS_PATH } from "../api.ts";
import { PartHead } from "../part-head.tsx";
import { useMailTexts } from "./texts.ts";

const API = "/api/admin/settings/mail";
const PATH = `${SETTINGS_PATH}/mail`;

function toValues({ account }: MailSettings): FormValues {
  return {
    from: account?.from ?? "",
    host: account?.host ?? "",
    port: String(account?.port ?? 587),
    user: account?.user ?? "",
    allows_plain_text: checkValue(account?.allows_plain_text ?? false),
  };
}

const load = loaderOf<MailSettings>(API);

const act = adminAction({
  async save({ api, values, fields }) {
    const { from, host, port, user, password, version } = values;
    const account = {
      from,
      host,
      port,
      user,
      password,
      version,
      allows_plain_text: fields.isChecked("allows_plain_text"),
    };
    await orMerge(api.send("PUT", API, account), values, toValues);
    return saying("testMailSent", PATH);
  },
  async test({ api }) {
    await api.send("POST", `${API}/test`);
    return saying("testMailSent", PATH);
  },
  async remove({ api }) {
    await api.send("DELETE", API);
    return saying("deleted", PATH);
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

function AccountForm({ settings }: { settings: MailSettings }): ReactNode {
  const o = useMailTexts();
  const asTyped = { autoCapitalize: "none", autoComplete: "off", spellCheck: false };
  return (
    <AdminForm intent="save" className="panel stack" values={toValues(settings)} version={settings.version}>
      <TextField name="from" type="email" label={o.from} {...asTyped} />
      <FieldGrid>
        <TextField name="host" label={o.host} hint={o.hostHint} inputMode="url" {...asTyped} />
        <TextField name="port" label={o.port} hint={o.portHint} inputMode="numeric" />
      </FieldGrid>
      <FieldGrid>
        <TextField name="user" label={o.user} hint={o.userHint} required={false} {...asTyped} />
        <TextField
          name="password"
          type="password"
          label={o.password}
          hint={settings.account?.has_password ? o.passwordKept : o.passwordHint}
          required={false}
          autoComplete="new-password"
        />
      </FieldGrid>
      <CheckField name="allows_plain_text" label={o.plainText} hint={o.plainTextHint} />
      <p className="muted">{o.saveHint}</p>
      <SaveButton>{o.save}</SaveButton>
    </AdminForm>
  );
}

export default function MailScreen(): ReactNode {
  const o = useMailTexts();
  const settings = useLoaderData<MailSettings>();
  const { account, held, failing, failure, is_from_environment: isFromEnvironment } = settings;
  const source = isFromEnvironment ? o.fromEnvironment : account && o.sendsFrom(account.from);
  return (
    <>
      <PartHead part="mail" />
      {failing > 0 && <Notice tone="error">{`${o.failing(failing)} ${failure ?? ""}`}</Notice>}
      {source ? (
        <AdminForm intent="test" className="panel stack">
          <p>{source}</p>
          <SaveButton look="secondary">{o.test}</SaveButton>
        </AdminForm>
      ) : (
        <Notice tone="info">
          {o.notSetUp} {held > 0 && o.held(held)}
        </Notice>
      )}
      {!isFromEnvironment && <AccountForm settings={settings} />}
      {!isFromEnvironment && account && (
        <p>
          <TaskLink task="remove" look="quiet">
            {o.remove}
          </TaskLink>
        </p>
      )}
      <TaskDialog task="remove" title={o.remove} isQuestion>
        <p>{o.removeText}</p>
      </TaskDialog>
    </>
  );
}
