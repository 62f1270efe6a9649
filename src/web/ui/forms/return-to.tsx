import type { ReactNode } from "react";
import { useLocation } from "react-router";

/** For a form that is posted to another route and should come back here, to `anchor` if given. */
export function ReturnToField({ anchor }: { anchor?: string }): ReactNode {
  const { pathname, search } = useLocation();
  return <input type="hidden" name="return_to" value={`${pathname}${search}${anchor ? `#${anchor}` : ""}`} />;
}
