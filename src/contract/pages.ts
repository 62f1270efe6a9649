import { z } from "@hono/zod-openapi";
import { dataReply } from "./envelopes.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Pages");

const pageSection = z
  .object({
    heading: z.string().describe("The first section may have an empty one."),
    paragraphs: z.array(z.string()).describe("Plain text."),
    links: z.array(z.object({ label: z.string(), url: z.string() })),
  })
  .openapi("PageSection");
export type PageSection = z.infer<typeof pageSection>;

const storePage = z
  .object({
    slug: z.string(),
    title: z.string(),
    summary: z.string(),
    is_numbered: z.boolean().describe("Whether the sections are shown with numbers."),
    sections: z.array(pageSection),
  })
  .openapi("StorePage");
export type StorePage = z.infer<typeof storePage>;

export const showPage = route.get("/api/pages/{slug}", {
  description: "shipping-policy, privacy-policy, about, contact, terms, returns or faq.",
  params: z.object({ slug: z.string() }),
  responses: { 200: dataReply("The page, in the visitor's language.", storePage) },
  errors: [404],
});

export const showSitemap = route.get("/sitemap.xml", {
  responses: { 200: { description: "Every public page, category and product." } },
});

export const showRobots = route.get("/robots.txt", {
  responses: { 200: { description: "What crawlers should leave alone." } },
});
