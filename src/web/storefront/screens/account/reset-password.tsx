import { type ReactNode, useMemo, useState } from "react";
import { type LoaderFunctionArgs, redirectDocument, useActionData, useLoaderData } from "react-router";
import type { ResetLink } from "#contract/accounts.ts";
import { checkResetLink, resetPassword } from "#web/api/accounts.ts";
import { ApiError, apiContext } from "#web/api/client.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import { CheckedForm, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { ChoiceList } from "#web/ui/forms/choice-list.tsx";
import { type FormResult, formAction } from "#web/ui/forms/form-result.ts";
import { AccountCard, Failure, NewPasswordFields } from "./form-parts.tsx";
import { DeadLink, type LinkData, loadLink } from "./mailed-link.tsx";
import { useAccountTexts } from "./texts.ts";

function load({ params, context }: LoaderFunctionArgs): LinkData<ResetLink> {
  return loadLink(checkResetLink(context.get(apiContext), params.token ?? ""));
}

const submit = formAction(async (api, values, { params }) => {
  if (values.asks_whose && !values.keep_data) throw new ApiError(422, { errors: { keep_data: [] } });
  await resetPassword(api, params.token ?? "", values);
  // Every session has ended, so the header of this page may be out of date.
  return redirectDocument(withNotice("/login", "passwordUpdated"), 303);
});

export { load as loader, load as clientLoader, submit as action, submit as clientAction };

/** In doubt no answer is preselected: one loses the user's data, and the other inherits a stranger's. */
function WhoseAccount({ initial }: { initial: string }): ReactNode {
  const t = useAccountTexts();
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
  const t = useAccountTexts();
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
