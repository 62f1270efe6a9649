import { PAGE_SLUGS } from "#domain/store/pages.ts";
import type { Catalog } from "#server/catalog/shelf/snapshot.ts";
import { escapeMarkup } from "#server/platform/markup.ts";

/** The sitemap format's limit. */
const MAX_SITEMAP_URLS = 50_000;

/**
 * Prefixes: `/order` also covers `/orders` and `/order-success`. Searches and filtered lists are not here,
 * because a crawler must fetch a page to see its `noindex`.
 */
const PRIVATE_PATHS = [
  "/account",
  "/admin",
  "/api/",
  "/basket/",
  "/beneficiaries",
  "/cart",
  "/deliver-to",
  "/checkout",
  "/confirm-email",
  "/forgot-password",
  "/login",
  "/logout",
  "/newsletter",
  "/order",
  "/preferences",
  "/profile",
  "/register",
  "/reminders",
  "/reset-password",
  "/simulators/",
  "/unsubscribe/",
  "/wishlist",
];

export function robotsText(publicUrl: string): string {
  const rules = PRIVATE_PATHS.map((path) => `Disallow: ${path}`);
  return ["User-agent: *", ...rules, "", `Sitemap: ${publicUrl}/sitemap.xml`, ""].join("\n");
}

export function sitemapXml({ categories, products }: Catalog, publicUrl: string): string {
  const paths = [
    "/",
    "/shop",
    ...PAGE_SLUGS.map((slug) => `/${slug}`),
    ...[...categories.keys()].map((id) => `/shop?category=${id}`),
    ...products.map(({ slug }) => `/products/${encodeURIComponent(slug)}`),
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...paths
      .slice(0, MAX_SITEMAP_URLS)
      .map((path) => `<url><loc>${escapeMarkup(publicUrl + path)}</loc></url>`),
    "</urlset>",
    "",
  ].join("\n");
}
