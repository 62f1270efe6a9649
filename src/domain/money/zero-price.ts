/** Which of a product's prices would give it away. */
export function zeroPriceOf(
  prices: Record<"price" | "salePrice", number | null>,
): "price" | "sale_price" | undefined {
  if (prices.price === 0) return "price";
  return prices.salePrice === 0 ? "sale_price" : undefined;
}
