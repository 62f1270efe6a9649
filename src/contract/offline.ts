import { z } from "@hono/zod-openapi";
import { CATALOG_DETAILS } from "#domain/catalog/packed-catalog.ts";
import { listedProduct } from "./catalog.ts";
import { currencyCode, dataReply, jsonReply, quantity, weighedIn } from "./envelopes.ts";
import { routesTagged } from "./route.ts";

const route = routesTagged("Offline");

const numbers = z.array(z.int());
const texts = z.array(z.string());
const detail = z.enum(CATALOG_DETAILS).describe("How much was left out to make it small.");

const wording = z.object({ es: z.string(), en: z.string().nullish() });

const soldAs = listedProduct
  .pick({ id: true, unit: true, step: true, tiers: true, max_per_order: true, family: true, options: true })
  .extend({
    parts: z
      .array(z.object({ id: z.int().optional(), name: wording.optional(), unit: weighedIn, quantity }))
      .optional()
      .describe("A published part has an id, and any other a name."),
  });

export const offlineCatalog = z.object({
  language: z.enum(["es", "en"]),
  currency: currencyCode,
  detail,
  categories: z.array(
    z.object({ id: z.int(), name: wording, parent_id: z.int().optional(), emblem: z.string().optional() }),
  ),
  shop_page_size: z
    .int()
    .optional()
    .describe("A catalogue that was saved before the setting existed has none."),
  synonyms: z.array(texts),
  most_sold: numbers,
  trending: numbers,
  sales_levels: numbers
    .optional()
    .describe(
      "Of each product, from 0 to 9, for search. A catalogue that was saved before they existed has none.",
    ),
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
      emblems: texts.optional(),
      names: z.array(texts),
      short_descriptions: z.array(texts),
      full_descriptions: z.array(texts),
      sold_as: z.array(soldAs).optional().describe("Of the products that are not plain, if any."),
    })
    .describe("By columns. A column of steps holds each value less the one before it."),
});
export type OfflineCatalog = z.infer<typeof offlineCatalog>;

const catalogSize = z.object({
  products: z.int(),
  bytes: z.int().describe("Of the download, in Brotli."),
  detail,
});
export type CatalogSize = z.infer<typeof catalogSize>;

export const downloadCatalog = route.get("/api/catalog/offline", {
  responses: { 200: jsonReply("Every published product, for the storefront to save.", offlineCatalog) },
});

export const showCatalogSize = route.get("/api/catalog/offline/size", {
  responses: { 200: dataReply("What saving the catalogue would download.", catalogSize) },
});

export const showAppManifest = route.get("/manifest.webmanifest", {
  responses: { 200: { description: "The web app manifest." } },
});

export const showAppIcon = route.get("/api/app-icons/{file}", {
  params: z.object({ file: z.string().describe("As the manifest names it.") }),
  responses: { 200: { description: "A square PNG." } },
  errors: [404],
});
