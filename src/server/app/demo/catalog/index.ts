import { BUNDLES } from "./bundles.ts";
import { DAIRY } from "./dairy.ts";
import { DRINKS } from "./drinks.ts";
import { FRUIT } from "./fruit.ts";
import { HOME } from "./home.ts";
import { MEAT } from "./meat.ts";
import { PANTRY } from "./pantry.ts";
import { SWEETS } from "./sweets.ts";
import { TOILETRIES } from "./toiletries.ts";
import type { DemoCategory, DemoProduct } from "./types.ts";
import { VEGETABLES } from "./vegetables.ts";

export const DEMO_CATEGORIES: DemoCategory[] = [
  PANTRY,
  MEAT,
  DAIRY,
  VEGETABLES,
  FRUIT,
  DRINKS,
  SWEETS,
  TOILETRIES,
  HOME,
  BUNDLES,
];

/** What every Cuban kitchen buys. They fill the shop's first page, and sell the most. */
export const STAPLE_SKUS: string[] = [
  "DES-001",
  "CAR-001",
  "DES-003",
  "LAC-001",
  "FRU-001",
  "DES-004",
  "COM-001",
  "DES-002",
  "AGR-001",
  "LAC-002",
];

export interface ShelvedProduct extends DemoProduct {
  category: DemoCategory;
}

/** The staples, then one product from each category in turn, so that every page is a mix. New ones come last. */
export function productsInShopOrder(): ShelvedProduct[] {
  return DEMO_CATEGORIES.flatMap((category) =>
    category.products.map((product, position) => {
      const staple = STAPLE_SKUS.indexOf(product.sku);
      return { product: { ...product, category }, turn: staple < 0 ? STAPLE_SKUS.length + position : staple };
    }),
  )
    .sort((a, b) => Number(a.product.isNew ?? 0) - Number(b.product.isNew ?? 0) || a.turn - b.turn)
    .map(({ product }) => product);
}
