import type { CartItem } from "#contract/cart.ts";
import type { ListCandidate, ReviewedItem } from "#contract/shopping-lists.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { productField, quantityField } from "./submit-list.ts";

/** What a candidate would add to the cart, were it the chosen one. */
export interface Addition {
  quantity: number;
  /** More was asked for than there is. */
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

/** A line is to be checked while a flagged product is chosen in it, or it asks for something and has no choice. */
export function needsCheck(item: ReviewedItem, position: number, values: FormValues): boolean {
  const chosen = values[productField(position)] ?? (proposedId(item) || undefined);
  if (chosen === undefined) return item.is_asked;
  return item.candidates.some(({ product, needs_check }) => needs_check && chosen === String(product.id));
}

/** What the review's form would add as it stands. Items that choose one product share its stock. */
export function readChoices(items: ReviewedItem[], values: FormValues): Choices {
  const lines = new Map<number, CartItem>();
  const taken = (id: number): number => lines.get(id)?.quantity ?? 0;
  const additions = items.map((item, position) => {
    const chosen = values[productField(position)] ?? proposedId(item);
    return item.candidates.map(({ product, quantity: proposed, max_quantity }: ListCandidate) => {
      const typed = Number(values[quantityField(position, product.id)] ?? proposed);
      const wanted = Number.isInteger(typed) ? Math.max(0, typed) : 0;
      const quantity = Math.min(wanted, max_quantity - taken(product.id));
      if (chosen === String(product.id) && quantity > 0)
        lines.set(product.id, { product, quantity: taken(product.id) + quantity });
      return { quantity, isCut: quantity < wanted };
    });
  });
  return { additions, lines: [...lines.values()] };
}
