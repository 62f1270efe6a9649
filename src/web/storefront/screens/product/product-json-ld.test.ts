import { expect, test } from "vitest";
import type { Product } from "#contract/catalog.ts";
import { productJsonLd } from "./product-json-ld.ts";

const dataOf = (fields: Partial<Product>) => {
  const product = { slug: "sal", price: 250, computed_price: 200, images: ["/placeholder.svg"], ...fields };
  return JSON.parse(productJsonLd(product as Product, "CUP", "https://tienda.example.cu"));
};

test("a rating is given only when buyers have given one", () => {
  expect(dataOf({ rating: null })).not.toHaveProperty("aggregateRating");
  expect(dataOf({ rating: { average: 4.3, count: 7 } }).aggregateRating).toEqual({
    "@type": "AggregateRating",
    ratingValue: 4.3,
    ratingCount: 7,
  });
});

test("the offer is at the discounted price, and the placeholder is not a picture of the product", () => {
  expect(dataOf({}).offers).toMatchObject({ price: "2.00", priceCurrency: "CUP" });
  expect(dataOf({})).not.toHaveProperty("image");
});

test("a weight's price is per its unit", () => {
  expect(dataOf({}).offers).not.toHaveProperty("priceSpecification");
  expect(dataOf({ unit: "lb" }).offers.priceSpecification).toEqual({
    "@type": "UnitPriceSpecification",
    price: "2.00",
    priceCurrency: "CUP",
    referenceQuantity: { "@type": "QuantitativeValue", value: 1, unitCode: "LBR" },
  });
});

test("a variant names its options and its family, and points to the other variants", () => {
  const options = [
    { name: "Talla", value: "M" },
    { name: "Aroma", value: "Rosa" },
  ];
  const variants = [
    { id: 1, slug: "sal" },
    { id: 2, slug: "sal-grande" },
  ] as Product["variants"];
  expect(dataOf({})).not.toHaveProperty("isVariantOf");
  expect(dataOf({ id: 1, family: "Sal de baño", options, variants })).toMatchObject({
    size: "M",
    additionalProperty: options,
    isVariantOf: {
      "@type": "ProductGroup",
      name: "Sal de baño",
      productGroupID: "Sal-de-baño",
      variesBy: ["https://schema.org/size", "Aroma"],
      hasVariant: [{ url: "https://tienda.example.cu/products/sal-grande" }],
    },
  });
});
