import { readStored, writeStored } from "#web/browser/storage.ts";
import type { CartChange, CartState } from "./cart-view.ts";

export const SAVED_CART_KEY = "shopping-cart";

/** Shoppers' browsers keep this across releases: a change of shape needs a new version, and a reader for the old. */
const VERSION = 1;

type SavedCart = Pick<CartState, "items" | "currency" | "pending">;

function isLine(line: Partial<CartChange> | null): boolean {
  const product = line?.product;
  return (
    Number.isFinite(line?.quantity) &&
    Number.isInteger(product?.id) &&
    Number.isInteger(product?.computed_price) &&
    typeof product?.name === "string" &&
    Array.isArray(product.images)
  );
}

export function readSavedCart(): SavedCart | null {
  const saved = readStored("localStorage", SAVED_CART_KEY) as Partial<SavedCart & { version: number }> | null;
  if (saved?.version !== VERSION || !Array.isArray(saved.items) || !Array.isArray(saved.pending)) return null;
  return {
    currency: String(saved.currency),
    items: saved.items.filter(isLine),
    pending: saved.pending.filter(isLine),
  };
}

export function saveCart({ items, currency, pending }: SavedCart): void {
  writeStored("localStorage", SAVED_CART_KEY, { version: VERSION, currency, items, pending });
}
