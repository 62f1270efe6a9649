import type { CourierLink } from "#contract/accounts.ts";
import type { Invitation, TeamMember } from "#contract/admin/people.ts";
import { type ApiClient, unlessGone, withQuery } from "#web/api/client.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";

const memberPath = ({ record_id = "" }: FormValues): string =>
  `/api/admin/people/${encodeURIComponent(record_id)}`;

export function getTeam(api: ApiClient): Promise<{ data: TeamMember[] }> {
  return api.get("/api/admin/people");
}

export function addMember(
  api: ApiClient,
  { name, email, phone, role }: FormValues,
): Promise<{ data: Invitation }> {
  return api.send("POST", "/api/admin/people", { name, email, phone, role });
}

export function changeRole(api: ApiClient, form: FormValues): Promise<unknown> {
  return api.send("PUT", memberPath(form), { role: form.role, version: form.version });
}

export function removeMember(api: ApiClient, form: FormValues): Promise<unknown> {
  return api.send("DELETE", withQuery(memberPath(form), { version: form.version })).catch(unlessGone);
}

export function renewLink(api: ApiClient, form: FormValues): Promise<{ data: Invitation }> {
  return api.send("POST", `${memberPath(form)}/link`);
}

const linkPath = (token: string): string => `/api/courier-links/${encodeURIComponent(token)}`;

export function checkCourierLink(api: ApiClient, token: string): Promise<CourierLink> {
  return api.get(linkPath(token));
}

export function logInByLink(api: ApiClient, token: string): Promise<unknown> {
  return api.send("POST", linkPath(token));
}
