export interface DemandLine {
  /** Null once the product has been deleted. */
  productId: number | null;
  quantity: number;
}

/** The only place that turns lines into quantities of stocked products. By product id, summed across the lines. */
export function demandOf(lines: DemandLine[]): Map<number, number> {
  const demand = new Map<number, number>();
  for (const { productId, quantity } of lines)
    if (productId !== null) demand.set(productId, (demand.get(productId) ?? 0) + quantity);
  return demand;
}
