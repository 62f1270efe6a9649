import type { CartItem, CartNews } from "#contract/cart.ts";
import type { ProductSummary } from "#contract/catalog.ts";
import type { BestDiscount } from "#contract/discounts.ts";
import { amountDue } from "#domain/money/pricing.ts";
import { shownTotal } from "#domain/money/shown-price.ts";

/** A change that the server has not confirmed. The quantity is absolute, and 0 removes the line. */
export interface CartChange {
  product: ProductSummary;
  quantity: number;
  /** The currency of the product's prices. */
  currency: string;
}

export interface CartState {
  /** The server's last answer. */
  items: CartItem[];
  currency: string;
  /** At most one for each product, oldest first. */
  pending: CartChange[];
  discount: BestDiscount | null;
  isCheckingDiscount: boolean;
  /** The store could not be asked, so the total has no discount and may be too high. */
  isDiscountUnknown?: boolean;
  /** Undefined until the store has been asked. */
  news?: CartNews | null;
}

/** The cart as the shopper sees it. Lines that cannot be bought are shown, but not added up. */
export interface CartView
  extends Pick<CartState, "items" | "discount" | "isCheckingDiscount" | "isDiscountUnknown" | "news"> {
  /** A weighed line counts as one. */
  count: number;
  subtotal: number;
  total: number;
  quantityOf(productId: number): number;
}

export function withPendingChanges({ items, pending, currency }: CartState): CartItem[] {
  const lines = new Map(items.map((item) => [item.product.id, item]));
  for (const change of pending) {
    const { id } = change.product;
    // A price in another currency must never show: that line waits for the server's answer.
    const product = lines.get(id)?.product ?? (change.currency === currency ? change.product : undefined);
    if (change.quantity === 0) lines.delete(id);
    else if (product) lines.set(id, { product, quantity: change.quantity });
  }
  return [...lines.values()];
}

export function itemTotal({ product, quantity }: CartItem): number {
  return shownTotal({ product, quantity });
}

export function viewCart(state: CartState): CartView {
  const items = withPendingChanges(state);
  const subtotal = items.reduce((sum, item) => sum + (item.problem ? 0 : itemTotal(item)), 0);
  return {
    items,
    discount: state.discount,
    isCheckingDiscount: state.isCheckingDiscount,
    isDiscountUnknown: state.isDiscountUnknown,
    news: state.news,
    count: items.reduce((sum, { product, quantity }) => sum + (product.unit ? 1 : quantity), 0),
    subtotal,
    total: amountDue(subtotal, state.discount?.amount ?? 0),
    quantityOf: (productId) => items.find(({ product }) => product.id === productId)?.quantity ?? 0,
  };
}
