import { useLocation } from "react-router";
import { withQuery } from "#web/api/client.ts";
import { useAddressHere } from "./confirmation.ts";

/** Nobody wants to be brought back to these after logging in. Home is where they go by default. */
const NOT_WORTH_RETURNING =
  /^\/(login|account|register|logout|forgot-password|(reset-password|confirm-email)\/.*)?$/;

/** Adds to an account screen's path where the person came from, which those screens hand on to each other. */
export function useWithReturn(): (path: string) => string {
  const { pathname, search } = useLocation();
  const here = useAddressHere();
  const return_to = NOT_WORTH_RETURNING.test(pathname) ? new URLSearchParams(search).get("return_to") : here;
  return (path) => withQuery(path, { return_to });
}

export function askedReturn(request: Request): { return_to: string } {
  return { return_to: new URL(request.url).searchParams.get("return_to") ?? "" };
}
