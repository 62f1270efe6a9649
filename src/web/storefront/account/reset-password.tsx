import type { ReactNode } from "react";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  redirectDocument,
  useActionData,
  useLoaderData,
} from "react-router";
import type { ResetLink } from "#contract/accounts.ts";
import { checkResetLink, resetPassword } from "#web/api/accounts.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import { CheckedForm } from "#web/ui/forms/checked-form.tsx";
import { type FormReply, type FormResult, readForm, refusedForm } from "#web/ui/forms/form-result.ts";
import styles from "./account.module.css";
import { AccountCard, Failure, NewPasswordFields, SubmitButton } from "./form-parts.tsx";
import { DeadLink, type LinkData, loadLink } from "./mailed-link.tsx";

function load({ params, context }: LoaderFunctionArgs): LinkData<ResetLink> {
  return loadLink(checkResetLink(context.get(apiContext), params.token ?? ""));
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

async function submit({ request, params, context }: ActionFunctionArgs): Promise<Response | FormReply> {
  const values = await readForm(request);
  const reply = await attempt(resetPassword(context.get(apiContext), params.token ?? "", values));
  if (reply instanceof ApiError) return refusedForm(values, reply);
  // Every session has ended, so the header of this page may be out of date.
  return redirectDocument(withNotice("/login", "passwordUpdated"), 303);
}

export const action: typeof submit = submit;
export const clientAction: typeof submit = submit;

export default function ResetPassword(): ReactNode {
  const t = useTexts().account;
  const link = useLoaderData<ResetLink | null>();
  const result = useActionData<FormResult>();

  if (!link || result?.errors?.token) return <DeadLink askAgainAt="/forgot-password" />;

  const { email, keep_data } = link;
  return (
    <AccountCard title={t.resetTitle}>
      <p>{email}</p>
      <CheckedForm id="reset-password" className="stack" result={result} replace>
        <Failure result={result} text={t.passwordFailed} />
        <NewPasswordFields label={t.newPassword} email={email} />
        {keep_data !== null && (
          <div>
            <label className={styles.remember}>
              <input
                type="checkbox"
                name="keep_data"
                defaultChecked={result ? Boolean(result.values.keep_data) : keep_data}
              />
              {t.keepData}
            </label>
            <p className="muted">{t.keepDataHelp}</p>
          </div>
        )}
        <SubmitButton>{t.changePassword}</SubmitButton>
      </CheckedForm>
    </AccountCard>
  );
}
