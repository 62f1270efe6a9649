import type { Localized } from "#domain/text/language.ts";
import type { Art } from "../art/art.ts";

export type ProductTexts = [name: string, shortDescription: string, fullDescription: string];

export interface DemoProduct {
  sku: string;
  /** In US cents. */
  price: number;
  salePrice?: number;
  /** Left out when it is not counted. */
  stock?: number;
  pictures: Art[];
  es: ProductTexts;
  en: ProductTexts;
}

export interface DemoCategory {
  name: Localized;
  /** The background of its products' pictures. */
  tint: string;
  products: DemoProduct[];
}
