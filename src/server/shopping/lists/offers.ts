import { fromThousandths, weightUnit } from "#domain/catalog/quantity.ts";
import { contentsOf } from "#domain/shopping-list/contents.ts";
import { UNITS } from "#domain/shopping-list/vocabulary.ts";
import type { Weighed } from "#domain/shopping-list/weights.ts";
import { wordsOf } from "#domain/shopping-list/words.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";

/** A product as the list's rules read it: they know only names and weights. */

/** The one product that a case or a pack holds. */
export function onlyPartOf({ contents }: Sellable): Sellable["contents"][number] | undefined {
  return contents.length === 1 ? contents[0] : undefined;
}

/** A case is told by what it holds: "Caja de Cristal" is read as "caja Cerveza Cristal 355 ml x 24". */
function nameOf(product: Sellable): string {
  const own = product.name.es;
  const part = onlyPartOf(product);
  if (!part) return own;
  const [{ name, unit }, count] = [part.product, fromThousandths(part.quantity)];
  // Two counts in one name would be misread.
  if ((contentsOf(name.es).pieces ?? 1) > 1) return own;
  const { container } = contentsOf(own);
  const word = container && wordsOf(own).find((each) => UNITS.get(each)?.container === container);
  return `${word ?? ""} ${name.es} ${unit === "each" ? `x ${count}` : `${count} ${unit}`}`;
}

export function asOffer(product: Sellable): { name: string; weighed?: Weighed } {
  const unit = weightUnit(product.unit);
  return { name: nameOf(product), weighed: unit && { unit, step: product.step } };
}
