import { type ReactNode, useMemo, useState } from "react";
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
import { ChoiceList } from "#web/ui/forms/choice-list.tsx";
import { type FormReply, type FormResult, readForm, refusedForm } from "#web/ui/forms/form-result.ts";
import { AccountCard, Failure, NewPasswordFields, SubmitButton } from "./form-parts.tsx";
import { DeadLink, type LinkData, loadLink } from "./mailed-link.tsx";

function load({ params, context }: LoaderFunctionArgs): LinkData<ResetLink> {
  return loadLink(checkResetLink(context.get(apiContext), params.token ?? ""));
}

export const loader: typeof load = load;
export const clientLoader: typeof load = load;

async function submit({ request, params, context }: ActionFunctionArgs): Promise<Response | FormReply> {
  const values = await readForm(request);
  if (values.asks_whose && !values.keep_data)
    return refusedForm(values, new ApiError(422, { errors: { keep_data: [] } }));
  const reply = await attempt(resetPassword(context.get(apiContext), params.token ?? "", values));
  if (reply instanceof ApiError) return refusedForm(values, reply);
  // Every session has ended, so the header of this page may be out of date.
  return redirectDocument(withNotice("/login", "passwordUpdated"), 303);
}

export const action: typeof submit = submit;
export const clientAction: typeof submit = submit;

/** Where it is in doubt, nothing is chosen for them: one answer loses their data, and the other inherits a stranger's. */
function WhoseAccount({ initial }: { initial: string }): ReactNode {
  const t = useTexts().account;
  const [answer, setAnswer] = useState(initial);
  const choices = Object.entries(t.keepData).map(([value, texts]) => ({ value, ...texts }));
  return (
    <>
      <h2>{t.whoseAccount}</h2>
      <input type="hidden" name="asks_whose" value="1" />
      <ChoiceList
        name="keep_data"
        label={t.whoseAccount}
        choices={choices}
        value={answer}
        onChange={setAnswer}
      />
    </>
  );
}

export default function ResetPassword(): ReactNode {
  const t = useTexts().account;
  const link = useLoaderData<ResetLink | null>();
  const answer = useActionData<FormResult>();
  // An action has no texts, so the question that it found unanswered is worded here.
  const result = useMemo(
    () => (answer?.errors?.keep_data ? { ...answer, errors: { keep_data: [t.answerWhose] } } : answer),
    [answer, t],
  );

  if (!link || result?.errors?.token) return <DeadLink askAgainAt="/forgot-password" />;

  const { email, keep_data } = link;
  return (
    <AccountCard title={t.resetTitle}>
      <p>{email}</p>
      <CheckedForm id="reset-password" className="stack" result={result} replace>
        <Failure result={result} text={t.passwordFailed} />
        {keep_data !== null && (
          <WhoseAccount initial={result?.values.keep_data ?? (keep_data ? "yes" : "")} />
        )}
        <NewPasswordFields label={t.newPassword} email={email} />
        <SubmitButton formNoValidate={keep_data !== null}>{t.changePassword}</SubmitButton>
      </CheckedForm>
    </AccountCard>
  );
}
