const SHAPE = /^\$?\s*(\d{1,12}|[1-9]\d{0,2}([\s.,])\d{3}(?:\2\d{3}){0,2})(?:([.,])(\d\d?))?$/;

/**
 * From major units as typed to minor units. Null unless it is plainly an amount.
 * Nobody counts thousandths of a peso, so "11,500" and "11.500" CUP are thousands. In another currency, or with
 * none, they could be 11.50, and a comma or a point groups thousands only when the other one marks the decimals.
 */
export function readAmount(typed: string, currency?: string): number | null {
  const [, whole, group = "", mark, cents = ""] = SHAPE.exec(typed.trim()) ?? [];
  const isPlain = mark ? mark !== group : currency === "CUP" || !group.trim();
  return whole && isPlain ? Number(whole.replace(/\D/g, "") + cents.padEnd(2, "0")) : null;
}
