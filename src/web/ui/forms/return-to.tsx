import type { ReactNode } from "react";
import { redirect, useLocation } from "react-router";
import type { FormValues } from "./form-result.ts";

/** For a form that is posted to another route and should come back here, to `anchor` if given. */
export function ReturnToField({ anchor }: { anchor?: string }): ReactNode {
  const { pathname, search } = useLocation();
  return <input type="hidden" name="return_to" value={`${pathname}${search}${anchor ? `#${anchor}` : ""}`} />;
}

/** The posted path if it stays within the store, whatever slashes or dots it was dressed in. */
export function returnPath(values: FormValues, fallback: string): string {
  const origin = "http://store.invalid";
  try {
    const url = new URL(values.return_to || fallback, origin);
    const path = url.pathname + url.search + url.hash;
    return url.origin === origin && /^\/(?!\/)/.test(path) ? path : fallback;
  } catch {
    return fallback;
  }
}

/** 303, so that reloading the next page does not post the form again. */
export function seeOther(path: string, headers?: HeadersInit): Response {
  return redirect(path, { status: 303, headers });
}
