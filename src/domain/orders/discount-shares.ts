/**
 * Gives each line its share of the order's discount, in proportion to its total. Shares are rounded down, and the
 * cents left over go to the largest remainders, the earliest line first, so the shares add up to the discount.
 */
export function shareDiscount<Line extends { total: number }>(
  lines: Line[],
  discount: number,
): (Line & { discount: number })[] {
  const subtotal = BigInt(lines.reduce((sum, { total }) => sum + total, 0) || 1);
  const shares = lines.map((line) => {
    const exact = BigInt(discount) * BigInt(line.total);
    return { line, amount: Number(exact / subtotal), remainder: Number(exact % subtotal) };
  });
  const leftOver = shares.reduce((left, { amount }) => left - amount, discount);
  for (const share of shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, leftOver)) share.amount++;
  return shares.map(({ line, amount }) => ({ ...line, discount: amount }));
}
