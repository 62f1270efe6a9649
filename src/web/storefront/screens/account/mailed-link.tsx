import type { ReactNode } from "react";
import { data } from "react-router";
import { ApiError, attempt } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { MessagePage } from "../../parts/message-page.tsx";
import { useAccountTexts } from "./texts.ts";

export type LinkData<Reply> = Promise<ReturnType<typeof data<Reply | null>>>;

/** Null when the link is no good. */
export async function loadLink<Reply>(call: Promise<Reply>): LinkData<Reply> {
  const reply = await attempt(call);
  if (!(reply instanceof ApiError)) return data<Reply | null>(reply);
  if (![404, 422].includes(reply.status)) throw reply;
  return data<Reply | null>(null, { status: 404 });
}

export function DeadLink({ askAgainAt }: { askAgainAt: string }): ReactNode {
  const t = useAccountTexts();
  return (
    <MessagePage icon="alert" title={t.deadLink}>
      <Link className={button.primary} to={askAgainAt}>
        {t.askAgain}
      </Link>
      {/* A second tap finds the link spent by the first, which worked. */}
      <Link className={button.quiet} to="/login">
        {t.loginTitle}
      </Link>
    </MessagePage>
  );
}
