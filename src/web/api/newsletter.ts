import type { MessageBody } from "#contract/envelopes.ts";
import type { ApiClient } from "./client.ts";

const PATH = "/api/newsletter/subscriptions";

export function requestSubscription(api: ApiClient, email: string): Promise<MessageBody> {
  return api.send("POST", PATH, { email });
}

export function confirmSubscription(api: ApiClient, token: string): Promise<MessageBody> {
  return api.send("POST", `${PATH}/${encodeURIComponent(token)}/confirm`);
}

export function endSubscription(api: ApiClient, token: string): Promise<MessageBody> {
  return api.send("DELETE", `${PATH}/${encodeURIComponent(token)}`);
}
