import type { ReactNode } from "react";
import { type ActionFunctionArgs, useActionData } from "react-router";
import { logOut } from "#web/api/accounts.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { type FormReply, type FormResult, refusedForm } from "#web/ui/forms/form-result.ts";
import { postsOnly } from "#web/ui/forms/posts-only.ts";
import { seeOther } from "#web/ui/forms/return-to.tsx";
import { PageMeta } from "../layout/page-meta.tsx";
import { AFTER_LOGOUT, LogoutForm } from "./user-menu.tsx";

/** Where the user menu posts without scripts. */
export async function action({ context }: ActionFunctionArgs): Promise<Response | FormReply> {
  const reply = await attempt(logOut(context.get(apiContext)));
  return reply instanceof ApiError ? refusedForm({}, reply) : seeOther(AFTER_LOGOUT);
}

export const middleware: (typeof postsOnly)[] = [postsOnly];

export default function RefusedLogout(): ReactNode {
  const { logoutFailed } = useTexts().account;
  const cause = useActionData<FormResult>()?.failure?.message;
  return (
    <EmptyState icon="alert" heading="h1" title={logoutFailed} text={cause}>
      <PageMeta title={logoutFailed} isPrivate />
      <LogoutForm className={button.primary} />
    </EmptyState>
  );
}
