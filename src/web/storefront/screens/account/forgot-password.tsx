import type { ReactNode } from "react";
import { useActionData } from "react-router";
import type { MessageBody } from "#contract/envelopes.ts";
import { requestResetLink } from "#web/api/accounts.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { type FormResult, formAction } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useStore } from "../../state/store-data.ts";
import { AccountCard, EmailField } from "./form-parts.tsx";
import { useAccountTexts } from "./texts.ts";

const submit = formAction(async (api, values) => ({
  values,
  message: (await requestResetLink(api, values)).message,
}));

export { submit as action, submit as clientAction };

/** The form stays after the link is sent, so that a mistyped address can be seen and mended. */
export default function ForgotPassword(): ReactNode {
  const t = useAccountTexts();
  const { common, pages } = useTexts();
  const sendsMail = useStore().info.sends_mail;
  const result = useActionData<FormResult & Partial<MessageBody>>();
  return (
    <AccountCard title={t.forgot}>
      <CheckedForm id="forgot-password" className="stack" result={result} preventScrollReset>
        <FormFailure />
        {result?.message ? (
          <Notice tone={sendsMail ? "success" : "info"} autoFocus>
            {sendsMail && <strong>{t.checkMail}.</strong>} {result.message}
          </Notice>
        ) : (
          <p>
            {sendsMail ? (
              t.forgotHelp
            ) : (
              <>
                {common.noMail} {t.forgotWithoutMail} <Link to="/contact">{pages.contact}</Link>
              </>
            )}
          </p>
        )}
        <EmailField />
        <SubmitButton>{t.sendLink}</SubmitButton>
      </CheckedForm>
      <Link className={button.quiet} to="/login">
        {t.loginTitle}
      </Link>
    </AccountCard>
  );
}
