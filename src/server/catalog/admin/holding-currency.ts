import type { Write } from "#server/people/change-log/record.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";

/** Every write to the catalogue starts so, since it may write or log an amount. */
export function holdingCurrency<Result>(work: Write<Result>, pricedIn?: string): Write<Result> {
  return async (tx, author) => {
    await holdMainCurrency(tx, pricedIn);
    return work(tx, author);
  };
}
