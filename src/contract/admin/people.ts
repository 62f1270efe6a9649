import { createRoute, z } from "@hono/zod-openapi";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { TEAM_ROLES } from "#domain/store/roles.ts";
import { jsonBody, jsonReply, messageBody } from "../envelopes.ts";
import { email, line } from "../fields.ts";
import {
  adminReadErrors,
  adminWriteErrors,
  forOwners,
  idParams,
  repeatableHeaders,
  version,
  versionInput,
} from "./access.ts";

const role = z.enum(TEAM_ROLES);

const teamMember = z
  .object({
    id: z.int(),
    name: z.string(),
    email: z.string(),
    role,
    has_password: z.boolean().openapi({ description: "False until they use their link." }),
    version,
  })
  .openapi("TeamMember");
export type TeamMember = z.infer<typeof teamMember>;

const invitation = z
  .object({
    member: teamMember,
    url: z.string().openapi({ description: "Sets their password, once. It cannot be read again." }),
    expires_at: z.iso.datetime(),
    had_account: z.boolean().openapi({ description: "If so, its password and sessions have ended." }),
  })
  .openapi("Invitation");
export type Invitation = z.infer<typeof invitation>;

const newMember = z.object({ name: line(MAX_NAME_LENGTH), email, role });
export type NewMember = z.infer<typeof newMember>;

const roleChange = z.object({ role, version: versionInput });
export type RoleChange = z.infer<typeof roleChange>;

const invited = {
  200: jsonReply("The link, which is also mailed.", z.object({ data: invitation })),
  ...adminWriteErrors,
};

export const listTeam = createRoute({
  method: "get",
  path: "/api/admin/people",
  ...forOwners,
  responses: { 200: jsonReply("The team.", z.object({ data: z.array(teamMember) })), ...adminReadErrors },
});

export const addMember = createRoute({
  method: "post",
  path: "/api/admin/people",
  ...forOwners,
  request: { headers: repeatableHeaders, body: jsonBody(newMember) },
  responses: invited,
});

export const changeRole = createRoute({
  method: "put",
  path: "/api/admin/people/{id}",
  ...forOwners,
  request: { params: idParams, body: jsonBody(roleChange) },
  responses: { 200: jsonReply("The person as saved.", z.object({ data: teamMember })), ...adminWriteErrors },
});

export const removeMember = createRoute({
  method: "delete",
  path: "/api/admin/people/{id}",
  ...forOwners,
  description: "Their account stays, as a shopper's.",
  request: { params: idParams, query: z.object({ version: versionInput }) },
  responses: { 200: jsonReply("Removed.", messageBody), ...adminWriteErrors },
});

export const renewLink = createRoute({
  method: "post",
  path: "/api/admin/people/{id}/link",
  ...forOwners,
  description: "Ends their password, sessions and earlier links.",
  request: { params: idParams, headers: repeatableHeaders },
  responses: invited,
});
