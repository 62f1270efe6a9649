import type { ReactNode } from "react";
import { type ActionFunctionArgs, useActionData } from "react-router";
import { register } from "#web/api/accounts.ts";
import { ApiError, apiContext, attempt, withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { type FormReply, type FormResult, readForm, refusedForm } from "#web/ui/forms/form-result.ts";
import { seeOther } from "#web/ui/forms/return-to.tsx";
import { Link } from "#web/ui/link.tsx";
import styles from "./account.module.css";
import { AccountCard, EmailField, NewPasswordFields, SubmitButton } from "./form-parts.tsx";
import { guestsOnly } from "./guests-only.ts";
import { askedReturn, useWithReturn } from "./return-address.ts";

export const loader: typeof guestsOnly = guestsOnly;
export const clientLoader: typeof guestsOnly = guestsOnly;

async function submit({ request, context }: ActionFunctionArgs): Promise<Response | FormReply> {
  const values = await readForm(request);
  const reply = await attempt(register(context.get(apiContext), values));
  if (reply instanceof ApiError) return refusedForm(values, reply);
  return seeOther(withNotice(withQuery("/login", askedReturn(request)), "registered"));
}

export const action: typeof submit = submit;
export const clientAction: typeof submit = submit;

export default function Register(): ReactNode {
  const { account: t, checkout } = useTexts();
  const withReturn = useWithReturn();
  return (
    <AccountCard title={t.register}>
      <CheckedForm id="register" className="stack" result={useActionData<FormResult>()}>
        <FormFailure />
        <TextField name="name" label={checkout.name} autoComplete="given-name" />
        <TextField name="last_name" label={t.lastNameOptional} autoComplete="family-name" required={false} />
        <EmailField />
        <NewPasswordFields label={t.password} />
        <p className="muted">
          {t.privacyNotice} <Link to="/privacy-policy">{t.privacyPolicy}</Link>.
        </p>
        <SubmitButton>{t.register}</SubmitButton>
      </CheckedForm>
      <p className={styles.other}>
        {t.hasAccount}
        <Link className={button.secondary} to={withReturn("/login")}>
          {t.logIn}
        </Link>
      </p>
    </AccountCard>
  );
}
