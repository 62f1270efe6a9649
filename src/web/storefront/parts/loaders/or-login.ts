import { redirectDocument } from "react-router";
import { ApiError, withQuery } from "#web/api/client.ts";

/** Sends a guest to log in, and back here after. The page loads afresh, since its header may still show a user. */
export function orLogin<Reply>(call: Promise<Reply>, request: Request): Promise<Reply> {
  return call.catch((error: unknown) => {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    const { pathname, search } = new URL(request.url);
    throw redirectDocument(withQuery("/login", { return_to: pathname.replace(/\.data$/, "") + search }), 303);
  });
}
