import { PAGE_SLUGS } from "#domain/pages.ts";
import type { Catalog } from "../catalog/snapshot.ts";
import { escapeMarkup } from "../platform/markup.ts";

/** In one file, so that a crawler's request costs a large store no more than a small one. */
export const MAX_SITEMAP_URLS = 2000;

/**
 * Prefixes: `/order` also covers `/orders` and `/order-success`. Searches and filtered lists are not here,
 * because a crawler must fetch a page to see its `noindex`.
 */
const PRIVATE_PATHS = [
  "/account",
  "/admin",
  "/api/",
  "/beneficiaries",
  "/cart",
  "/checkout",
  "/forgot-password",
  "/login",
  "/logout",
  "/newsletter",
  "/order",
  "/preferences",
  "/profile",
  "/register",
  "/reset-password",
  "/simulators/",
  "/unsubscribe/",
  "/wishlist",
];

export function robotsText(publicUrl: string): string {
  const rules = PRIVATE_PATHS.map((path) => `Disallow: ${path}`);
  return ["User-agent: *", ...rules, "", `Sitemap: ${publicUrl}/sitemap.xml`, ""].join("\n");
}

function listXml(list: string, item: string, publicUrl: string, paths: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${list} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...paths.map((path) => `<${item}><loc>${escapeMarkup(publicUrl + path)}</loc></${item}>`),
    `</${list}>`,
    "",
  ].join("\n");
}

/** With no page, the whole sitemap if it fits in one file, or else an index of its pages. Null past the last. */
export function sitemapXml(
  { categories, products }: Catalog,
  publicUrl: string,
  page?: number,
): string | null {
  const others = [
    "/",
    "/shop",
    ...PAGE_SLUGS.map((slug) => `/${slug}`),
    ...[...categories.keys()].map((id) => `/shop?category=${id}`),
  ];
  const pages = Math.ceil((others.length + products.length) / MAX_SITEMAP_URLS);
  if (page === undefined && pages > 1) {
    const files = Array.from({ length: pages }, (_, at) => `/sitemap.xml?page=${at + 1}`);
    return listXml("sitemapindex", "sitemap", publicUrl, files);
  }
  if (page && page > pages) return null;
  const end = (page ?? 1) * MAX_SITEMAP_URLS;
  const span = [end - MAX_SITEMAP_URLS, end];
  const listed = products.slice(...span.map((at) => Math.max(0, at - others.length)));
  const paths = listed.map(({ slug }) => `/products/${encodeURIComponent(slug)}`);
  return listXml("urlset", "url", publicUrl, [...others.slice(...span), ...paths]);
}
