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
