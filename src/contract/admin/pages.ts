import { createRoute, z } from "@hono/zod-openapi";
import { PAGE_SLUGS } from "#domain/store/pages.ts";
import { MAX_PAGE_LENGTH } from "#domain/store/settings-limits.ts";
import { jsonBody, jsonReply } from "../envelopes.ts";
import { text } from "../fields.ts";
import { adminReadErrors, adminWriteErrors, forOwners, version, versionInput } from "./access.ts";

const language = z.enum(["es", "en"]);

const pageSummary = z.object({ slug: z.enum(PAGE_SLUGS), edited_languages: z.array(language) });
export type PageSummary = z.infer<typeof pageSummary>;

const editablePage = z
  .object({
    slug: z.enum(PAGE_SLUGS),
    language,
    text: z.string().openapi({ description: "The merchant's, or else the built-in one." }),
    is_edited: z.boolean(),
    version,
  })
  .openapi("EditablePage");
export type EditablePage = z.infer<typeof editablePage>;

const pageInput = z.object({
  text: text(MAX_PAGE_LENGTH).nullable().openapi({ description: "Null goes back to the built-in text." }),
  version: versionInput,
});
export type PageInput = z.infer<typeof pageInput>;

const path = "/api/admin/pages/{slug}/{language}";
const params = z.object({ slug: z.string(), language: z.string() });
const reply = { 200: jsonReply("The page in that language.", z.object({ data: editablePage })) };

export const listPages = createRoute({
  method: "get",
  path: "/api/admin/pages",
  ...forOwners,
  responses: { 200: jsonReply("Every page.", z.object({ data: z.array(pageSummary) })), ...adminReadErrors },
});
export const showPageText = createRoute({
  method: "get",
  path,
  ...forOwners,
  request: { params },
  responses: { ...reply, ...adminReadErrors },
});
export const savePageText = createRoute({
  method: "put",
  path,
  ...forOwners,
  request: { params, body: jsonBody(pageInput) },
  responses: { ...reply, ...adminWriteErrors },
});
