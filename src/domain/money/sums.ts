export interface Sum {
  currency: string;
  amount: number;
}

/** One amount for each currency. */
export function byCurrency(amounts: Sum[]): Sum[] {
  const sums = new Map<string, number>();
  for (const { amount, currency } of amounts) sums.set(currency, (sums.get(currency) ?? 0) + amount);
  return [...sums].map(([currency, amount]) => ({ currency, amount }));
}
