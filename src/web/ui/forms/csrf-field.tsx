import type { ReactNode } from "react";
import { useRouteLoaderData } from "react-router";
import type { Frame } from "#contract/frame.ts";
import { CSRF_FIELD } from "../../api/cookies.ts";

/**
 * Every posted form needs one, for when it is sent without scripts. A form whose answer shows what was typed
 * `isPersonal`: its token ends in `.<user id>`, so that only that user's session can send it again.
 */
export function CsrfField({ isPersonal }: { isPersonal?: boolean }): ReactNode {
  const token = useRouteLoaderData<{ csrfToken: string }>("root")?.csrfToken ?? "";
  const user = useRouteLoaderData<Pick<Frame, "user">>("store")?.user;
  return <input type="hidden" name={CSRF_FIELD} value={isPersonal && user ? `${token}.${user.id}` : token} />;
}
