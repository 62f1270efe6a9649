import type { ReactNode } from "react";
import {
  type ActionFunctionArgs,
  data,
  type LoaderFunctionArgs,
  redirectDocument,
  useActionData,
  useLoaderData,
} from "react-router";
import { checkResetLink, resetPassword } from "#web/api/accounts.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { CheckedForm } from "#web/ui/forms/checked-form.tsx";
import { type FormReply, type FormResult, readForm, refusedForm } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { PageMeta } from "../layout/page-meta.tsx";
import { AccountCard, Failure, NewPasswordFields, SubmitButton } from "./form-parts.tsx";

/** Null when the link is no good. */
type LinkEmail = string | null;

async function load({ params, context }: LoaderFunctionArgs): Promise<ReturnType<typeof data<LinkEmail>>> {
  const reply = await attempt(checkResetLink(context.get(apiContext), params.token ?? ""));
  if (!(reply instanceof ApiError)) return data(reply.email);
  if (![404, 422].includes(reply.status)) throw reply;
  return data(null, { status: 404 });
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
  const email = useLoaderData<LinkEmail>();
  const result = useActionData<FormResult>();

  if (!email || result?.errors?.token) {
    return (
      <EmptyState icon="alert" heading="h1" title={t.deadLink}>
        <PageMeta title={t.deadLink} isPrivate />
        <Link className={button.primary} to="/forgot-password">
          {t.askAgain}
        </Link>
      </EmptyState>
    );
  }
  return (
    <AccountCard title={t.resetTitle}>
      <p>{email}</p>
      <CheckedForm id="reset-password" className="stack" result={result} replace>
        <Failure result={result} text={t.passwordFailed} />
        <NewPasswordFields label={t.newPassword} email={email} />
        <SubmitButton>{t.changePassword}</SubmitButton>
      </CheckedForm>
    </AccountCard>
  );
}
