import { z } from "@hono/zod-openapi";
import { PAGE_SLUGS } from "#domain/store/pages.ts";
import { MAX_PAGE_LENGTH } from "#domain/store/settings-limits.ts";
import { dataReply } from "../envelopes.ts";
import { text } from "../fields.ts";
import { forOwners, version, versionInput } from "./access.ts";

const language = z.enum(["es", "en"]);

const pageSummary = z.object({ slug: z.enum(PAGE_SLUGS), edited_languages: z.array(language) });
export type PageSummary = z.infer<typeof pageSummary>;

const editablePage = z
  .object({
    slug: z.enum(PAGE_SLUGS),
    language,
    text: z.string().describe("The merchant's, or else the built-in one."),
    is_edited: z.boolean(),
    version,
  })
  .openapi("EditablePage");
export type EditablePage = z.infer<typeof editablePage>;

const pageInput = z.object({
  text: text(MAX_PAGE_LENGTH).nullable().describe("Null goes back to the built-in text."),
  version: versionInput,
});
export type PageInput = z.infer<typeof pageInput>;

const path = "/api/admin/pages/{slug}/{language}";
const params = z.object({ slug: z.string(), language: z.string() });
const reply = { 200: dataReply("The page in that language.", editablePage) };

export const listPages = forOwners.get("/api/admin/pages", {
  responses: { 200: dataReply("Every page.", z.array(pageSummary)) },
});

export const showPageText = forOwners.get(path, {
  params,
  responses: reply,
});

export const savePageText = forOwners.put(path, {
  params,
  body: pageInput,
  responses: reply,
});
