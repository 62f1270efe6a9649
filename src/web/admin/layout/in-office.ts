import { data } from "react-router";
import { ApiError } from "#web/api/client.ts";
import { orLogin } from "#web/storefront/account/or-login.ts";
import { orNotFound } from "#web/storefront/errors/not-found.ts";

/** For a loader's main call. The API decides who may see what; this turns its refusals into pages. */
export function inOffice<Reply>(call: Promise<Reply>, request: Request): Promise<Reply> {
  return orNotFound(orLogin(call, request)).catch((error: unknown) => {
    throw error instanceof ApiError && error.status === 403 ? data(null, { status: 403 }) : error;
  });
}
