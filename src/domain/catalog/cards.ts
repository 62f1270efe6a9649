import { shownTotal } from "../money/shown-price.ts";
import { fromThousandths } from "./quantity.ts";
import type { Option, SoldAs } from "./sold-as.ts";

/** What a product's card says beyond its own price: the same on the server and in a saved catalogue. */

type Carded = Pick<SoldAs, "parts" | "family" | "options">;

/** A product as the API gives it. */
interface Shown {
  computed_price: number;
  tiers?: { from: number; price: number }[];
  images: string[];
}

/** The published products. */
export interface Showcase<Product, Summary> {
  withId(id: number): Product | undefined;
  ofFamily(family: string): Product[];
  summarize(product: Product): Summary;
}

export interface CardDetails<Summary> {
  family?: string;
  options?: Option[];
  variants?: (Summary & { options: Option[] })[];
  saving?: number;
}

/** Against a cart with the parts, where each line would reach its own tier. */
function savingOf<Product>(
  { parts }: Carded,
  price: number,
  { withId, summarize }: Showcase<Product, Shown>,
): number | undefined {
  let apart = 0;
  for (const { productId, quantity } of parts) {
    const part = withId(productId);
    if (!part) return undefined;
    apart += shownTotal({ product: summarize(part), quantity: fromThousandths(quantity) });
  }
  return apart > price ? apart - price : undefined;
}

function familyDetails<Product extends Carded, Summary extends Shown>(
  { family, options }: Product,
  { ofFamily, summarize }: Showcase<Product, Summary>,
): CardDetails<Summary> {
  const members = family === null ? [] : ofFamily(family);
  // With one variant on sale there is nothing to choose.
  if (family === null || members.length < 2) return {};
  const variants = members.map((member) => {
    const summary = summarize(member);
    return Object.assign(summary, { images: summary.images.slice(0, 1), options: member.options });
  });
  return { family, options, variants };
}

export function cardDetails<Product extends Carded, Summary extends Shown>(
  product: Product,
  price: number,
  showcase: Showcase<Product, Summary>,
): CardDetails<Summary> {
  return Object.assign(familyDetails(product, showcase), { saving: savingOf(product, price, showcase) });
}
