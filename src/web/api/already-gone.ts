import { ApiError } from "./client.ts";

/** For a deletion's failure. What is no longer there was deleted by a try whose reply was lost, or by someone else. */
export function unlessGone(error: unknown): void {
  if (!(error instanceof ApiError && error.status === 404)) throw error;
}
