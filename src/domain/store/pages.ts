/** The pages of text, in the footer's order. Each is at `/<slug>`. */
export const PAGE_SLUGS = [
  "faq",
  "shipping-policy",
  "returns",
  "contact",
  "about",
  "terms",
  "privacy-policy",
] as const;
export type PageSlug = (typeof PAGE_SLUGS)[number];
