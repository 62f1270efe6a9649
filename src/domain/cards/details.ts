import { fromThousandths, type Quantity, weightUnit } from "../catalog/quantity.ts";
import type { Option } from "../catalog/sold-as.ts";
import { shownTotal } from "../money/shown-price.ts";
import { inLanguage, type Language } from "../text/language.ts";
import { type Comparable, comparablePrice, type Sized } from "./comparable.ts";

/** What a product's card says beyond its own price: the same on the server and in a saved catalogue. */

interface Carded extends Sized {
  family: string | null;
  options: Option[];
}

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

interface PriceNotes {
  saving?: number;
  comparable?: Comparable;
}

export interface CardDetails<Summary> extends PriceNotes {
  family?: string;
  options?: Option[];
  variants?: (Summary & PriceNotes & { options: Option[] })[];
}

/** Against a cart with the parts, where each line would reach its own tier. */
function savingOf<Product>(
  { contents }: Carded,
  price: number,
  { withId, summarize }: Showcase<Product, Shown>,
): number | undefined {
  let apart = 0;
  for (const { product, quantity } of contents) {
    const part = withId(product.id);
    if (!part) return undefined;
    apart += shownTotal({ product: summarize(part), quantity: fromThousandths(quantity) });
  }
  return apart > price ? apart - price : undefined;
}

function priceNotes<Product>(product: Carded, price: number, showcase: Showcase<Product, Shown>): PriceNotes {
  return { saving: savingOf(product, price, showcase), comparable: comparablePrice(product, price) };
}

function familyDetails<Product extends Carded, Summary extends Shown>(
  { family, options }: Product,
  showcase: Showcase<Product, Summary>,
): CardDetails<Summary> {
  const members = family === null ? [] : showcase.ofFamily(family);
  // With one variant on sale there is nothing to choose.
  if (family === null || members.length < 2) return {};
  const variants = members.map((member) => {
    const summary = showcase.summarize(member);
    const notes = priceNotes(member, summary.computed_price, showcase);
    return Object.assign(summary, notes, { images: summary.images.slice(0, 1), options: member.options });
  });
  return { family, options, variants };
}

export function cardDetails<Product extends Carded, Summary extends Shown>(
  product: Product,
  price: number,
  showcase: Showcase<Product, Summary>,
): CardDetails<Summary> {
  return Object.assign(familyDetails(product, showcase), priceNotes(product, price, showcase));
}

/** What a combo holds, for its page. */
export function partsOf<Part extends Carded["contents"][number]["product"], Link>(
  { contents }: { contents: { product: Part; quantity: Quantity }[] },
  language: Language,
  linkTo: (part: Part) => Link,
): (Link & { name: string; quantity: number; unit?: "lb" | "kg" })[] | undefined {
  if (contents.length === 0) return undefined;
  return contents.map(({ product, quantity }) => ({
    name: inLanguage(product.name, language),
    ...linkTo(product),
    quantity: fromThousandths(quantity),
    unit: weightUnit(product.unit),
  }));
}
