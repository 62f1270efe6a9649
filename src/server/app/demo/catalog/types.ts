import type { Option } from "#domain/catalog/sold-as.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Art } from "../art/art.ts";

export type ProductTexts = [name: string, shortDescription: string, fullDescription: string];

export interface DemoProduct {
  sku: string;
  /** In US cents. */
  price: number;
  salePrice?: number;
  /** Left out when it is not counted. Quantities are decimals here. */
  stock?: number;
  unit?: "lb";
  /** Quantities by SKU. */
  parts?: Record<string, number>;
  tiers?: { from: number; price: number }[];
  maxPerOrder?: number;
  family?: string;
  options?: Option[];
  /** It came in today, so no past order has it. */
  isNew?: boolean;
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
