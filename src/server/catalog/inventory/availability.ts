import type { CartItem } from "#contract/cart.ts";
import type { ProductRow } from "../products/tables.ts";

/** Why that quantity cannot be bought now, if it cannot. */
export function lineProblem({
  product,
  quantity,
}: {
  product: ProductRow;
  quantity: number;
}): CartItem["problem"] {
  if (!product.isPublished) return { kind: "gone", available: 0 };
  if (product.stock === null || quantity <= product.stock) return undefined;
  return { kind: product.stock === 0 ? "sold_out" : "too_few", available: product.stock };
}
