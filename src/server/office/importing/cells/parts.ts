import { MAX_PARTS } from "#domain/catalog/product-limits.ts";
import { fromThousandths, ONE } from "#domain/catalog/quantity.ts";
import type { Part } from "#domain/catalog/sold-as.ts";
import { BadValue, type NamedPart } from "../common/draft.ts";
import { isQuoted, quotedIf, readItems, unquoted } from "./item-lists.ts";
import type { NumberStyle } from "./numbers.ts";
import { readOrderQuantity } from "./quantities.ts";
import { meansNoCode } from "./values.ts";

/** "ARZ x 2 | CER x 3.5". A product with no SKU goes by its slug: "slug:pan-suave x 4". */

const SEPARATOR = /[|;\n]|, | \+ /g;
const QUANTITY = String.raw`(?<quantity>-?[\d.,/½¼¾]{1,20}(?: ?\p{L}{1,12}\.?)?)`;
const SPACED = new RegExp(`^(?<code>.+?)(?: x | ?[×*] ?)${QUANTITY}$`, "iu");
const TIGHT = new RegExp(`^(?<code>.+?) ?x ?${QUANTITY}$`, "iu");
const QUANTITY_FIRST = new RegExp(`^${QUANTITY}(?: ?x | ?[×*] ?)(?<code>.+)$`, "iu");
const SLUG = /^slug: ?/i;

function codeIn(text: string): Pick<NamedPart, "sku" | "slug"> {
  return SLUG.test(text) ? { slug: text.replace(SLUG, "").toLowerCase() } : { sku: unquoted(text) };
}

/** The ways to read one part, the likeliest first: "CAJAX12" may be a SKU, or twelve of "CAJA". */
function readingsOf(item: string, style: NumberStyle): NamedPart[] {
  const whole = { ...codeIn(item), quantity: ONE };
  if (isQuoted(item)) return [whole];
  const split = (pattern: RegExp, isClear = false): NamedPart[] => {
    const { code, quantity } = pattern.exec(item)?.groups ?? {};
    try {
      return code && quantity ? [{ ...codeIn(code), ...readOrderQuantity(quantity, style) }] : [];
    } catch (error) {
      if (isClear || !(error instanceof BadValue)) throw error;
      return [];
    }
  };
  const quantityFirst = split(QUANTITY_FIRST);
  const spaced = split(SPACED, quantityFirst.length === 0);
  return [...spaced, whole, ...quantityFirst, ...split(TIGHT)];
}

export function readParts(cell: string, style: NumberStyle): NamedPart[][] {
  return readItems(cell, SEPARATOR, MAX_PARTS).map((item) => readingsOf(item, style));
}

export type Codes = (productId: number) => { sku: string | null; slug: string } | undefined;

export function writeParts(parts: Part[], codesOf: Codes): string {
  const items = parts.map(({ productId, quantity }) => {
    const { sku, slug } = codesOf(productId) ?? {};
    const code = sku && !meansNoCode(sku) ? quotedIf(/[|;:,+×* ]/, sku) : `slug:${slug}`;
    return `${code} x ${fromThousandths(quantity)}`;
  });
  return items.join(" | ");
}
