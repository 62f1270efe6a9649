import { data } from "react-router";
import { ApiError } from "#web/api/client.ts";

/** For a loader's main call: what the API does not know becomes the page for unknown routes. */
export function orNotFound<Reply>(call: Promise<Reply>): Promise<Reply> {
  return call.catch((error: unknown) => {
    const isUnknown = error instanceof ApiError && (error.status === 404 || error.status === 422);
    throw isUnknown ? data(null, { status: 404 }) : error;
  });
}
