import type { Product } from "#contract/catalog.ts";
import { PLACEHOLDER_PICTURE } from "#domain/catalog/pictures.ts";
import { toDecimal } from "#domain/money/money.ts";

/** An offer must name an ISO 4217 currency, and MLC only looks like one. */
function hasIsoCode(currency: string): boolean {
  return /^[A-Z]{3}$/.test(currency) && currency !== "MLC";
}

/** UN/CEFACT's codes. */
const UNIT_CODES = { lb: "LBR", kg: "KGM" };

/** The options that search engines know as properties of their own, by the names that merchants give them. */
const PROPERTIES = Object.entries({
  color: /^colou?r$/i,
  size: /^(talla|tamaño|size)$/i,
  material: /^material$/i,
  pattern: /^(estampado|pattern)$/i,
});

const urlOf = (slug: string, origin: string): string => `${origin}/products/${encodeURIComponent(slug)}`;

/** Each variant has its own page, which describes that one and points to the rest. */
function familyOf({ id, family, options = [], variants = [] }: Product, origin: string): object | undefined {
  if (!family) return undefined;
  const described = options.map((option) => ({
    ...option,
    property: PROPERTIES.find(([, names]) => names.test(option.name))?.[0],
  }));
  return {
    ...Object.fromEntries(described.flatMap(({ property, value }) => (property ? [[property, value]] : []))),
    additionalProperty: options.map((option) => ({ "@type": "PropertyValue", ...option })),
    isVariantOf: {
      "@type": "ProductGroup",
      name: family,
      productGroupID: family.replace(/\s+/g, "-"),
      variesBy: described.map(({ property, name }) => (property ? `https://schema.org/${property}` : name)),
      hasVariant: variants
        .filter((other) => other.id !== id)
        .map(({ slug }) => ({ url: urlOf(slug, origin) })),
    },
  };
}

/** schema.org's Product, safe to put inside a script element. */
export function productJsonLd(product: Product, currency: string, origin: string): string {
  const url = urlOf(product.slug, origin);
  const price = { price: toDecimal(product.computed_price), priceCurrency: currency };
  const pictures = product.images.filter((image) => image !== PLACEHOLDER_PICTURE);
  const offer = {
    "@type": "Offer",
    url,
    ...price,
    priceSpecification: product.unit && {
      "@type": "UnitPriceSpecification",
      ...price,
      referenceQuantity: { "@type": "QuantitativeValue", value: 1, unitCode: UNIT_CODES[product.unit] },
    },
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
    ...familyOf(product, origin),
    offers: hasIsoCode(currency) ? offer : undefined,
    aggregateRating: product.rating
      ? { "@type": "AggregateRating", ratingValue: product.rating.average, ratingCount: product.rating.count }
      : undefined,
  }).replace(/</g, "\\u003c");
}
