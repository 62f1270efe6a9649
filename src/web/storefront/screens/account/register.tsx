import type { ReactNode } from "react";
import { useActionData } from "react-router";
import { register } from "#web/api/accounts.ts";
import { withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { type FormResult, formAction, seeOther } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { askedReturn, useWithReturn } from "../../state/return-address.ts";
import styles from "./account.module.css";
import { AccountCard, EmailField, NewPasswordFields } from "./form-parts.tsx";
import { guestsOnly } from "./guests-only.ts";
import { useAccountTexts } from "./texts.ts";

const submit = formAction(async (api, values, { request }) => {
  await register(api, values);
  return seeOther(withNotice(withQuery("/login", askedReturn(request)), "registered"));
});

export { guestsOnly as loader, guestsOnly as clientLoader, submit as action, submit as clientAction };

export default function Register(): ReactNode {
  const t = useAccountTexts();
  const { checkout } = useTexts();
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
