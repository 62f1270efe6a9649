import type { ListCandidate } from "#contract/shopping-lists.ts";
import { isInStock } from "#domain/catalog/listing.ts";
import { floorToStep, fromThousandths, ONE, type Quantity, roundToStep } from "#domain/catalog/quantity.ts";
import { packsFor } from "#domain/shopping-list/packs.ts";
import { weightFor } from "#domain/shopping-list/weights.ts";
import type { Wish } from "#domain/shopping-list/wish.ts";
import type { Localized } from "#domain/text/language.ts";
import { roomFor, type SaleLine } from "#server/catalog/inventory/availability.ts";
import type { Sellable } from "#server/catalog/products/sellable.ts";
import { presentSummary } from "#server/catalog/shelf/present.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { amountOf, whyLimited } from "./limits.ts";
import { listMessages, PACK_NOTES, WEIGHT_NOTES } from "./messages.ts";
import { asOffer } from "./offers.ts";

const HUNDREDTH = ONE / 100;

/** What stands between an item and the stock. */
export interface Basket {
  inCart: SaleLine[];
  /** For the list's earlier items. */
  proposed: SaleLine[];
}

interface Wanted {
  quantity: Quantity;
  note?: Localized;
  isDoubtful?: boolean;
}

export function wantedOf(product: Sellable, { amount, query }: Wish): Wanted {
  const { name, weighed } = asOffer(product);
  const shown = (quantity: Quantity, asked: Quantity) => ({
    quantity: amountOf(quantity, product),
    asked: amountOf(floorToStep(asked, HUNDREDTH), product),
    step: amountOf(product.step, product),
  });
  if (weighed) {
    const { quantity, asked = 0, note, isDoubtful } = weightFor(amount, query, weighed);
    return { quantity, isDoubtful, note: note && WEIGHT_NOTES[note](shown(quantity, asked)) };
  }
  const packs = packsFor(amount, name);
  const asked = packs.quantity * ONE;
  const quantity = roundToStep(asked, product.step);
  if (quantity === asked)
    return { quantity, isDoubtful: packs.isDoubtful, note: packs.note && PACK_NOTES[packs.note](packs) };
  return { quantity, isDoubtful: true, note: WEIGHT_NOTES.rounded(shown(quantity, asked)) };
}

/** The cart as it would be, without the list's other lines of this product: the screen adds those up itself. */
function linesBeside(product: Sellable, { inCart, proposed }: Basket): SaleLine[] {
  const lines = new Map<number, SaleLine>();
  for (const line of [...inCart, ...proposed.filter((other) => other.product.id !== product.id)]) {
    const quantity = line.quantity + (lines.get(line.product.id)?.quantity ?? 0);
    lines.set(line.product.id, { product: line.product, quantity });
  }
  return [...lines.values()];
}

export function presentCandidate(
  product: Sellable,
  wish: Wish,
  warnings: Localized[],
  basket: Basket,
  terms: VisitorTerms,
): ListCandidate {
  const { quantity, note, isDoubtful = false } = wantedOf(product, wish);
  const held = basket.inCart.find((line) => line.product.id === product.id)?.quantity ?? 0;
  const lines = linesBeside(product, basket);
  const [room, most] = [roomFor(product, lines), roomFor(product, basket.inCart)];
  const isShort = quantity > room;
  const notes = !isInStock(product)
    ? [listMessages.soldOut]
    : [
        ...warnings,
        (isDoubtful || !isShort) && note,
        isShort && listMessages.limited(amountOf(room, product), amountOf(quantity, product)),
        isShort && whyLimited(product, quantity, lines, terms.language),
        held > 0 && listMessages.inCart(amountOf(held, product)),
      ];
  return {
    product: presentSummary(product, terms),
    quantity: fromThousandths(Math.min(quantity, room)),
    max_quantity: fromThousandths(most),
    needs_check: most > 0 && (isDoubtful || isShort || warnings.length > 0),
    notes: notes.flatMap((text) => (text ? [text[terms.language]] : [])),
  };
}
