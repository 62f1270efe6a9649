import type { ReactNode } from "react";
import {
  type ActionFunctionArgs,
  type LoaderFunctionArgs,
  redirectDocument,
  useActionData,
  useLoaderData,
} from "react-router";
import type { User } from "#contract/accounts.ts";
import {
  changePassword,
  deleteAccount,
  getUser,
  requestEmailConfirmation,
  updateProfile,
} from "#web/api/accounts.ts";
import { type ApiClient, ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import {
  type FormReply,
  type FormResult,
  type FormValues,
  formAction,
  resultOf,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { MessagePage } from "../../parts/message-page.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import styles from "./account.module.css";
import {
  BeneficiariesSection,
  ConfirmationForm,
  DetailsForm,
  PasswordForm,
  PrivacySection,
  RemindersSection,
} from "./profile-forms.tsx";

/** Null when the store could not say. */
async function load({ request, context }: LoaderFunctionArgs): Promise<User | null> {
  const reply = await attempt(orLogin(getUser(context.get(apiContext)), request));
  return reply instanceof ApiError ? null : reply;
}

export const clientLoader: typeof load = withSavedCopy(load);

async function carryOut(api: ApiClient, values: FormValues): Promise<Response> {
  switch (values.intent) {
    case "delete-account":
      await deleteAccount(api);
      return redirectDocument(withNotice("/", "accountDeleted"), 303);
    case "change-password":
      await changePassword(api, values);
      return seeOther(withNotice("/profile", "passwordUpdated"));
    case "confirm-email":
      await requestEmailConfirmation(api);
      return seeOther(withNotice("/profile", "confirmationSent"));
    default:
      await updateProfile(api, values);
      return seeOther(withNotice("/profile", "profileUpdated"));
  }
}

const submit = formAction((api, values, { request }) => orLogin(carryOut(api, values), request));

export { load as loader, submit as action };

export async function clientAction(args: ActionFunctionArgs): Promise<Response | FormReply> {
  const outcome = await submit(args);
  // The page stays on screen, and must not go on holding passwords.
  if (outcome instanceof Response) document.forms.namedItem("change-password")?.reset();
  return outcome;
}

export default function Profile(): ReactNode {
  const t = useTexts();
  const user = useLoaderData<User | null>();
  const result = useActionData<FormResult>();

  if (!user) {
    return (
      <MessagePage icon="alert" title={t.account.userFailed} text={t.common.loadFailed}>
        <Link className={button.primary} to="/profile" replace>
          {t.common.retry}
        </Link>
      </MessagePage>
    );
  }
  return (
    <div className={`stack ${styles.profile}`}>
      <PageMeta title={t.account.profile} isPrivate />
      <h1>{t.account.profile}</h1>
      <ConfirmationForm user={user} result={resultOf("confirm-email", result)} />
      <DetailsForm user={user} result={resultOf("update-profile", result)} />
      <BeneficiariesSection />
      <RemindersSection />
      <PasswordForm user={user} result={resultOf("change-password", result)} />
      <PrivacySection user={user} result={resultOf("delete-account", result)} />
    </div>
  );
}
