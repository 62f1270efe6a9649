import type { OrderRow } from "./tables.ts";

/** Two people may share a phone, so the name must be the buyer's too. */
export function goesToBuyer({ buyer, beneficiary }: OrderRow): boolean {
  return beneficiary?.phone === buyer?.phone && beneficiary?.name === buyer?.name;
}
