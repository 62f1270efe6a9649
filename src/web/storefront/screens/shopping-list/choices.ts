import type { CartItem } from "#contract/cart.ts";
import type { ListCandidate, ReviewedItem } from "#contract/shopping-lists.ts";
import { shownUnitPrice } from "#domain/money/shown-price.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { addQuantities, parseQuantity } from "../../state/cart/quantity.ts";
import { productField, quantityField } from "./submit-list.ts";

/** What a candidate would add to the cart, were it the chosen one. */
export interface Addition {
  quantity: number;
  /** Of a unit, at the tier that the whole list reaches. */
  price: number;
  /** More was asked for than the cart can take. */
  isCut: boolean;
}

export interface Choices {
  /** By item, then by candidate. */
  additions: Addition[][];
  lines: CartItem[];
}

export function proposedId({ is_proposed, candidates }: ReviewedItem): string {
  return is_proposed ? String(candidates[0]?.product.id) : "";
}

/** A candidate whose stock went to the list's combos can still be chosen in their place. */
export function firstQuantity({ quantity, product }: ListCandidate): number {
  return quantity || (product.step ?? 1);
}

/** A line is to be checked while a flagged product is chosen in it, or it asks for something and has no choice. */
export function needsCheck(item: ReviewedItem, position: number, values: FormValues): boolean {
  const chosen = values[productField(position)] ?? (proposedId(item) || undefined);
  if (chosen === undefined) return item.is_asked;
  return item.candidates.some(({ product, needs_check }) => needs_check && chosen === String(product.id));
}

/** What the review's form would add as it stands. Items that choose one product share its stock, and its tier. */
export function readChoices(items: ReviewedItem[], values: FormValues): Choices {
  const lines = new Map<number, CartItem>();
  const taken = (id: number): number => lines.get(id)?.quantity ?? 0;
  const amounts = items.map((item, position) => {
    const chosen = values[productField(position)] ?? proposedId(item);
    return item.candidates.map((candidate) => {
      const { product, max_quantity } = candidate;
      const typed = values[quantityField(position, product.id)] ?? String(firstQuantity(candidate));
      const wanted = parseQuantity(typed, product) ?? 0;
      const quantity = Math.min(wanted, addQuantities(max_quantity, -taken(product.id)));
      if (chosen === String(product.id) && quantity > 0)
        lines.set(product.id, { product, quantity: addQuantities(taken(product.id), quantity) });
      return { product, quantity, isCut: quantity < wanted };
    });
  });
  const additions = amounts.map((ofItem) =>
    ofItem.map(({ product, quantity, isCut }) => {
      const price = shownUnitPrice({ product, quantity: Math.max(quantity, taken(product.id)) });
      return { quantity, price, isCut };
    }),
  );
  return { additions, lines: [...lines.values()] };
}
