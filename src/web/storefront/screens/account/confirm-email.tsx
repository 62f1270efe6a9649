import type { ReactNode } from "react";
import { type LoaderFunctionArgs, useActionData, useLoaderData } from "react-router";
import type { ConfirmationLink } from "#contract/accounts.ts";
import { checkConfirmationLink, confirmEmail } from "#web/api/accounts.ts";
import { apiContext } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { type FormResult, formAction, seeOther } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { MessagePage } from "../../parts/message-page.tsx";
import { AccountCard } from "./form-parts.tsx";
import { DeadLink, type LinkData, loadLink } from "./mailed-link.tsx";
import { useAccountTexts } from "./texts.ts";

/** Opening the link changes nothing, because mail scanners open links too. The button does. */
function load({ params, context }: LoaderFunctionArgs): LinkData<ConfirmationLink> {
  return loadLink(checkConfirmationLink(context.get(apiContext), params.token ?? ""));
}

const submit = formAction(async (api, values, { params: { token = "" } }) => {
  await confirmEmail(api, token, values);
  return seeOther(`/confirm-email/${encodeURIComponent(token)}`);
});

export { load as loader, load as clientLoader, submit as action, submit as clientAction };

export default function ConfirmEmail(): ReactNode {
  const t = useAccountTexts();
  const link = useLoaderData<ConfirmationLink | null>();
  const result = useActionData<FormResult>();
  if (!link) return <DeadLink askAgainAt="/profile" />;
  if (link.is_confirmed) {
    return (
      <MessagePage icon="check" title={t.confirmed}>
        <Link className={button.primary} to="/orders">
          {t.orders}
        </Link>
      </MessagePage>
    );
  }
  return (
    <AccountCard title={t.confirmTitle}>
      <p>
        <b>{link.email}</b>
      </p>
      <p>{t.confirmHelp}</p>
      <CheckedForm id="confirm-email" className="stack" result={result} replace>
        <FormFailure />
        {link.needs_password && (
          <TextField
            name="password"
            type="password"
            label={t.password}
            hint={t.confirmPassword}
            autoComplete="current-password"
          />
        )}
        <SubmitButton>{t.confirm}</SubmitButton>
      </CheckedForm>
      {link.needs_password && (
        <Link className={button.quiet} to="/forgot-password">
          {t.notMine}
        </Link>
      )}
    </AccountCard>
  );
}
