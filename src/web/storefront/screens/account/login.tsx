import type { ReactNode } from "react";
import toast from "react-hot-toast/headless";
import { type ActionFunctionArgs, redirectDocument, useActionData } from "react-router";
import { logIn } from "#web/api/accounts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import { CheckedForm, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { type FormReply, type FormResult, formAction, returnPath } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { sendPending } from "../../state/cart/cart-store.ts";
import { askedReturn, useWithReturn } from "../../state/return-address.ts";
import styles from "./account.module.css";
import { AccountCard, EmailField, Failure } from "./form-parts.tsx";
import { guestsOnly } from "./guests-only.ts";
import { useAccountTexts } from "./texts.ts";

/** The next page loads afresh: one request brings the user, the united cart and the forms' new token. */
const submit = formAction(async (api, values, { request }) => {
  const home = (await logIn(api, values)).user.role === "shopper" ? "/" : "/admin";
  return redirectDocument(withNotice(returnPath(askedReturn(request), home), "welcome"), 303);
});

export { guestsOnly as loader, guestsOnly as clientLoader, submit as action };

export async function clientAction(args: ActionFunctionArgs): Promise<Response | FormReply | FormResult> {
  // What cannot be sent now stays waiting, and reaches the user's cart after the login.
  await sendPending();
  const outcome = await submit(args);
  if (outcome instanceof Response) return outcome;
  const { values, failure } = outcome.data;
  if (failure?.status !== 400 || !failure.message) return outcome;
  toast.error(failure.message, { id: "login" });
  return { values };
}

export function shouldRevalidate(): boolean {
  return false;
}

export default function Login(): ReactNode {
  const t = useAccountTexts();
  const result = useActionData<FormResult>();
  const withReturn = useWithReturn();
  return (
    <AccountCard title={t.loginTitle}>
      <CheckedForm id="login" className="stack" result={result} replace preventScrollReset>
        <Failure result={result} text={t.loginFailed} />
        <EmailField />
        <TextField name="password" label={t.password} type="password" autoComplete="current-password" />
        <div className={styles.row}>
          <label className={styles.remember}>
            <input type="checkbox" name="remember" defaultChecked={Boolean(result?.values.remember)} />
            {t.remember}
          </label>
          <Link className={button.quiet} to="/forgot-password">
            {t.forgot}
          </Link>
        </div>
        <SubmitButton>{t.logIn}</SubmitButton>
      </CheckedForm>
      <p className={styles.other}>
        {t.noAccount}
        <Link className={button.secondary} to={withReturn("/register")}>
          {t.register}
        </Link>
      </p>
    </AccountCard>
  );
}
