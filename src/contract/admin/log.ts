import { z } from "@hono/zod-openapi";
import { CHANGE_AREAS } from "#domain/store/change-areas.ts";
import { jsonReply, pageOf } from "../envelopes.ts";
import { id, optional, pageQuery } from "../fields.ts";
import { forOwners } from "./access.ts";

const area = z.enum(CHANGE_AREAS);

const loggedChange = z
  .object({
    id: z.int(),
    area,
    record_id: z.int().nullable(),
    person_id: z.int().nullable().describe("Also null once their account is deleted."),
    person: z.string().nullable().describe("Their name then. Null for a job or a command."),
    summary: z.string(),
    fields: z.array(z.object({ field: z.string(), from: z.string().nullable(), to: z.string().nullable() })),
    created_at: z.iso.datetime(),
  })
  .openapi("LoggedChange");
export type LoggedChange = z.infer<typeof loggedChange>;

const logQuery = pageQuery.extend({ area: optional(area), person_id: optional(id), record_id: optional(id) });
export type LogQuery = z.infer<typeof logQuery>;

const logReply = z.object({
  data: pageOf(loggedChange),
  people: z
    .array(z.object({ id: z.int(), name: z.string(), email: z.string().nullable() }))
    .describe("Every account that has changed something."),
});
export type LogReply = z.infer<typeof logReply>;

export const listChanges = forOwners.get("/api/admin/log", {
  query: logQuery,
  responses: { 200: jsonReply("Who changed what, newest first.", logReply) },
});
