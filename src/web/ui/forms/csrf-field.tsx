import type { ReactNode } from "react";
import { useRouteLoaderData } from "react-router";

export const CSRF_FIELD = "_token";

/** Every posted form needs one, for when it is sent without scripts. */
export function CsrfField(): ReactNode {
  const root = useRouteLoaderData<{ csrfToken: string }>("root");
  return <input type="hidden" name={CSRF_FIELD} value={root?.csrfToken ?? ""} />;
}
