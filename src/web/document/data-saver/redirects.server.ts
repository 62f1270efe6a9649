import type { MiddlewareFunction } from "react-router";
import { OWN_REDIRECTS_HEADER } from "./page-parts.ts";

/** `fetch` would download the next page only to throw it away, and cannot follow a redirect to a gateway. */
export const leaveRedirectsToScript: MiddlewareFunction<Response> = async ({ request }, next) => {
  const response = await next();
  const { headers } = response;
  return request.headers.has(OWN_REDIRECTS_HEADER) && headers.has("Location")
    ? new Response(null, { status: 204, headers })
    : response;
};
