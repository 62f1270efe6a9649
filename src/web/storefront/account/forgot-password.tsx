import type { ReactNode } from "react";
import { type ActionFunctionArgs, useActionData } from "react-router";
import type { MessageBody } from "#contract/envelopes.ts";
import { requestResetLink } from "#web/api/accounts.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { type FormReply, type FormResult, readForm, refusedForm } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useStore } from "../layout/store-data.ts";
import { AccountCard, EmailField, SubmitButton } from "./form-parts.tsx";

type Sent = FormResult & MessageBody;

async function submit({ request, context }: ActionFunctionArgs): Promise<Sent | FormReply> {
  const values = await readForm(request);
  const reply = await attempt(requestResetLink(context.get(apiContext), values));
  return reply instanceof ApiError ? refusedForm(values, reply) : { values, message: reply.message };
}

export const action: typeof submit = submit;
export const clientAction: typeof submit = submit;

/** The form stays after the link is sent, so that a mistyped address can be seen and mended. */
export default function ForgotPassword(): ReactNode {
  const { account: t, common, pages } = useTexts();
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
