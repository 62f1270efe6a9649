import { z } from "@hono/zod-openapi";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { TEAM_ROLES } from "#domain/store/roles.ts";
import { dataReply, jsonReply, messageBody } from "../envelopes.ts";
import { email, line } from "../fields.ts";
import { forOwners, idParams, repeatableHeaders, version, versionInput } from "./access.ts";

const role = z.enum(TEAM_ROLES);

const teamMember = z
  .object({
    id: z.int(),
    name: z.string(),
    email: z.string(),
    role,
    has_password: z.boolean().describe("False until they use their link."),
    version,
  })
  .openapi("TeamMember");
export type TeamMember = z.infer<typeof teamMember>;

const invitation = z
  .object({
    member: teamMember,
    url: z.string().describe("Sets their password, once. It cannot be read again."),
    expires_at: z.iso.datetime(),
    had_account: z.boolean().describe("If so, its password and sessions have ended."),
  })
  .openapi("Invitation");
export type Invitation = z.infer<typeof invitation>;

const newMember = z.object({ name: line(MAX_NAME_LENGTH), email, role });
export type NewMember = z.infer<typeof newMember>;

const roleChange = z.object({ role, version: versionInput });
export type RoleChange = z.infer<typeof roleChange>;

const invited = { 200: dataReply("The link, which is also mailed.", invitation) };

export const listTeam = forOwners.get("/api/admin/people", {
  responses: { 200: dataReply("The team.", z.array(teamMember)) },
});

export const addMember = forOwners.post("/api/admin/people", {
  headers: repeatableHeaders,
  body: newMember,
  responses: invited,
});

export const changeRole = forOwners.put("/api/admin/people/{id}", {
  params: idParams,
  body: roleChange,
  responses: { 200: dataReply("The person as saved.", teamMember) },
});

export const removeMember = forOwners.delete("/api/admin/people/{id}", {
  description: "Their account stays, as a shopper's.",
  params: idParams,
  query: z.object({ version: versionInput }),
  responses: { 200: jsonReply("Removed.", messageBody) },
});

export const renewLink = forOwners.post("/api/admin/people/{id}/link", {
  description: "Ends their password, sessions and earlier links.",
  params: idParams,
  headers: repeatableHeaders,
  responses: invited,
});
