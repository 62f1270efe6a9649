import { z } from "@hono/zod-openapi";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { TEAM_ROLES } from "#domain/store/roles.ts";
import { dataReply, jsonReply, messageBody } from "../envelopes.ts";
import { fieldMessages } from "../field-messages.ts";
import { anyPhone, email, line, optional } from "../fields.ts";
import { forOwners, idParams, repeatableHeaders, version, versionInput } from "./access.ts";

const role = z.enum(TEAM_ROLES);

const teamMember = z
  .object({
    id: z.int(),
    name: z.string(),
    email: z.string().nullable().describe("Null for a courier who gets in by a link."),
    phone: z.string().nullable().describe("Only of such a courier."),
    role,
    has_password: z.boolean().describe("False until they use their link, and always without an email."),
    needs_link: z
      .boolean()
      .optional()
      .describe("In the list: a courier with no email has no phone logged in."),
    version,
  })
  .openapi("TeamMember");
export type TeamMember = z.infer<typeof teamMember>;

const invitation = z
  .object({
    member: teamMember,
    url: z
      .string()
      .describe("Sets their password, or logs in a courier with no email, once. It cannot be read again."),
    expires_at: z.iso.datetime(),
    had_account: z.boolean().describe("If so, its password and sessions have ended."),
  })
  .openapi("Invitation");
export type Invitation = z.infer<typeof invitation>;

const newMember = z
  .object({
    name: line(MAX_NAME_LENGTH),
    email: optional(email).describe("Only a courier with a `phone` can do without it."),
    phone: optional(anyPhone).describe("Read only when there is no email."),
    role,
  })
  .refine((member) => member.email || (member.role === "courier" && member.phone), {
    path: ["email"],
    params: { text: fieldMessages.required },
  });
export type NewMember = z.infer<typeof newMember>;

const roleChange = z.object({ role, version: versionInput });
export type RoleChange = z.infer<typeof roleChange>;

const invited = { 200: dataReply("The link, which is also mailed if they have an email.", invitation) };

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
