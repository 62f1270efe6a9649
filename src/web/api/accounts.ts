import type { ConfirmationLink, ResetLink, User, UserReply } from "#contract/accounts.ts";
import type { MessageBody } from "#contract/envelopes.ts";
import type { ApiClient } from "./client.ts";

type Typed = Record<string, string>;

/** Null for a guest. A store that cannot be reached is an error, never a guest. */
export async function getSessionUser(api: ApiClient): Promise<User | null> {
  return (await api.get<{ user: User | null }>("/api/session")).user;
}

export function getUser(api: ApiClient): Promise<User> {
  return api.get("/api/user");
}

export function register(api: ApiClient, form: Typed): Promise<UserReply> {
  const { name, last_name, email, password, password_confirmation } = form;
  return api.send("POST", "/api/register", { name, last_name, email, password, password_confirmation });
}

export function logIn(api: ApiClient, { email, password, remember }: Typed): Promise<UserReply> {
  return api.send("POST", "/api/login", { email, password, remember: Boolean(remember) });
}

export function logOut(api: ApiClient): Promise<MessageBody> {
  return api.send("POST", "/api/logout");
}

export function updateProfile(
  api: ApiClient,
  { name, last_name, phone, address }: Typed,
): Promise<UserReply> {
  return api.send("PUT", "/api/user/profile", { name, last_name, phone, address });
}

export function changePassword(api: ApiClient, form: Typed): Promise<MessageBody> {
  const { current_password, password, password_confirmation } = form;
  return api.send("PUT", "/api/user/password", { current_password, password, password_confirmation });
}

export function deleteAccount(api: ApiClient): Promise<MessageBody> {
  return api.send("DELETE", "/api/user/account");
}

export function requestResetLink(api: ApiClient, { email }: Typed): Promise<MessageBody> {
  return api.send("POST", "/api/forgot-password", { email });
}

export function checkResetLink(api: ApiClient, token: string): Promise<ResetLink> {
  return api.get(`/api/reset-password/${encodeURIComponent(token)}`);
}

export function resetPassword(api: ApiClient, token: string, form: Typed): Promise<MessageBody> {
  const { password, password_confirmation } = form;
  const keep_data = form.keep_data ? form.keep_data === "yes" : undefined;
  return api.send("POST", "/api/reset-password", { token, password, password_confirmation, keep_data });
}

export function requestEmailConfirmation(api: ApiClient): Promise<MessageBody> {
  return api.send("POST", "/api/user/email-confirmation");
}

export function checkConfirmationLink(api: ApiClient, token: string): Promise<ConfirmationLink> {
  return api.get(`/api/confirm-email/${encodeURIComponent(token)}`);
}

export function confirmEmail(api: ApiClient, token: string, { password }: Typed): Promise<MessageBody> {
  return api.send("POST", "/api/confirm-email", { token, password });
}
