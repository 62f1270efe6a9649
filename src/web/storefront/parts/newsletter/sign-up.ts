import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { requestSubscription } from "#web/api/newsletter.ts";

export interface Outcome {
  isDone: boolean;
  /** Missing when the fault is not one that the person can mend. */
  message?: string;
  status: number;
}

export async function outcomeOf(call: Promise<{ message: string }>): Promise<Outcome> {
  const reply = await attempt(call);
  if (!(reply instanceof ApiError)) return { isDone: true, message: reply.message, status: 200 };
  const { status, body } = reply;
  const message = status < 500 ? (body.errors?.email?.[0] ?? body.message) : undefined;
  return { isDone: false, message, status: status || 503 };
}

/** Not `email`, which the page above the footer may have a field for. */
export const ADDRESS_FIELD = "subscriber";

export function signUp(api: ApiClient, email: string): Promise<Outcome> {
  return outcomeOf(requestSubscription(api, email));
}
