import { createRoute, z } from "@hono/zod-openapi";
import { CATALOG_DETAILS } from "#domain/catalog/packed-catalog.ts";
import { currencyCode, errorReplies, jsonReply } from "./envelopes.ts";

const tags = ["Offline"];

const numbers = z.array(z.int());
const texts = z.array(z.string());
const detail = z.enum(CATALOG_DETAILS).openapi({ description: "How much was left out to make it small." });

export const offlineCatalog = z.object({
  language: z.enum(["es", "en"]),
  currency: currencyCode,
  detail,
  categories: z.array(
    z.object({ id: z.int(), name: z.object({ es: z.string(), en: z.string().nullish() }) }),
  ),
  synonyms: z.array(texts),
  most_sold: numbers,
  trending: numbers,
  sales_levels: numbers.optional().openapi({
    description:
      "Of each product, from 0 to 9, for search. A catalogue that was saved before they existed has none.",
  }),
  products: z
    .object({
      id_steps: numbers,
      age_steps: numbers,
      category_ids: numbers,
      prices: numbers,
      reductions: numbers,
      percents_off: z.array(z.number()).optional(),
      main_prices: numbers.optional(),
      sold_out: numbers,
      slugs: texts,
      skus: texts,
      picture_hints: texts,
      names: z.array(texts),
      short_descriptions: z.array(texts),
      full_descriptions: z.array(texts),
    })
    .openapi({ description: "By columns. A column of steps holds each value less the one before it." }),
});
export type OfflineCatalog = z.infer<typeof offlineCatalog>;

const catalogSize = z.object({
  products: z.int(),
  bytes: z.int().openapi({ description: "Of the download, in Brotli." }),
  detail,
});
export type CatalogSize = z.infer<typeof catalogSize>;

export const downloadCatalog = createRoute({
  method: "get",
  path: "/api/catalog/offline",
  tags,
  responses: { 200: jsonReply("Every published product, for the storefront to save.", offlineCatalog) },
});

export const showCatalogSize = createRoute({
  method: "get",
  path: "/api/catalog/offline/size",
  tags,
  responses: { 200: jsonReply("What saving the catalogue would download.", z.object({ data: catalogSize })) },
});

export const showAppManifest = createRoute({
  method: "get",
  path: "/manifest.webmanifest",
  tags,
  responses: { 200: { description: "The web app manifest." } },
});

export const showAppIcon = createRoute({
  method: "get",
  path: "/api/app-icons/{file}",
  tags,
  request: { params: z.object({ file: z.string().openapi({ description: "As the manifest names it." }) }) },
  responses: { 200: { description: "A square PNG." }, ...errorReplies(404) },
});
