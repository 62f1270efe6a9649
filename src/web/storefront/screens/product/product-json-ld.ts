import type { Product } from "#contract/catalog.ts";
import { PLACEHOLDER_PICTURE } from "#domain/catalog/pictures.ts";
import { toDecimal } from "#domain/money/money.ts";

/** An offer must name an ISO 4217 currency, and MLC only looks like one. */
function hasIsoCode(currency: string): boolean {
  return /^[A-Z]{3}$/.test(currency) && currency !== "MLC";
}

/** schema.org's Product, safe to put inside a script element. */
export function productJsonLd(product: Product, currency: string, origin: string): string {
  const url = `${origin}/products/${encodeURIComponent(product.slug)}`;
  const pictures = product.images.filter((image) => image !== PLACEHOLDER_PICTURE);
  const offer = {
    "@type": "Offer",
    url,
    price: toDecimal(product.computed_price),
    priceCurrency: currency,
    availability: `https://schema.org/${product.in_stock ? "InStock" : "OutOfStock"}`,
  };
  return JSON.stringify({
    "@context": "https://schema.org",
    "@type": "Product",
    url,
    name: product.name,
    description: product.short_description || undefined,
    sku: product.sku ?? undefined,
    category: product.category?.name,
    image: pictures.length > 0 ? pictures.map((image) => origin + image) : undefined,
    offers: hasIsoCode(currency) ? offer : undefined,
    aggregateRating: product.rating
      ? { "@type": "AggregateRating", ratingValue: product.rating.average, ratingCount: product.rating.count }
      : undefined,
  }).replace(/</g, "\\u003c");
}
