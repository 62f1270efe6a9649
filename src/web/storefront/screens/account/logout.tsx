import type { ReactNode } from "react";
import { type ActionFunctionArgs, useActionData } from "react-router";
import { LOGGED_OUT_COOKIE } from "#domain/store/cookies.ts";
import { logOut } from "#web/api/accounts.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { preferenceCookie } from "#web/api/cookies.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { withNotice } from "#web/ui/address-notice.tsx";
import button from "#web/ui/button.module.css";
import {
  type FormReply,
  type FormResult,
  postsOnly,
  refusedForm,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { LogoutForm } from "../../layout/user-menu.tsx";
import { MessagePage } from "../../parts/message-page.tsx";

/** Where the user menu posts without scripts. */
export async function action({ context }: ActionFunctionArgs): Promise<Response | FormReply> {
  const reply = await attempt(logOut(context.get(apiContext)));
  if (!(reply instanceof ApiError)) return seeOther(withNotice("/", "loggedOut"));
  // Another site may have sent this form.
  if (reply.status === 419) return refusedForm({}, reply);
  return seeOther(withNotice("/", "loggedOutHere"), {
    "Set-Cookie": preferenceCookie(LOGGED_OUT_COOKIE, "1"),
  });
}

export const middleware: (typeof postsOnly)[] = [postsOnly];

export default function RefusedLogout(): ReactNode {
  const { logoutFailed } = useTexts().account;
  const cause = useActionData<FormResult>()?.failure?.message;
  return (
    <MessagePage icon="alert" title={logoutFailed} text={cause}>
      <LogoutForm className={button.primary} />
    </MessagePage>
  );
}
