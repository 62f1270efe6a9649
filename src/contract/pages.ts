import { createRoute, z } from "@hono/zod-openapi";
import { errorReplies, jsonReply } from "./envelopes.ts";

const tags = ["Pages"];

const pageSection = z
  .object({
    heading: z.string().openapi({ description: "The first section may have an empty one." }),
    paragraphs: z.array(z.string()).openapi({ description: "Plain text." }),
    links: z.array(z.object({ label: z.string(), url: z.string() })),
  })
  .openapi("PageSection");
export type PageSection = z.infer<typeof pageSection>;

const storePage = z
  .object({
    slug: z.string(),
    title: z.string(),
    summary: z.string(),
    is_numbered: z.boolean().openapi({ description: "Whether the sections are shown with numbers." }),
    sections: z.array(pageSection),
  })
  .openapi("StorePage");
export type StorePage = z.infer<typeof storePage>;

export const showPage = createRoute({
  method: "get",
  path: "/api/pages/{slug}",
  tags,
  description: "shipping-policy, privacy-policy, about, contact, terms, returns or faq.",
  request: { params: z.object({ slug: z.string() }) },
  responses: {
    200: jsonReply("The page, in the visitor's language.", z.object({ data: storePage })),
    ...errorReplies(404),
  },
});

export const showSitemap = createRoute({
  method: "get",
  path: "/sitemap.xml",
  tags,
  responses: { 200: { description: "Every public page, category and product." } },
});

export const showRobots = createRoute({
  method: "get",
  path: "/robots.txt",
  tags,
  responses: { 200: { description: "What crawlers should leave alone." } },
});
