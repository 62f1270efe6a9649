import type { SellingStart } from "#contract/admin/selling.ts";
import { type Asked, typedAmount, typedShare } from "../sale/figures.ts";
import { quantityOf } from "../sale/lines.ts";
import type { Sale } from "../sale/sale.ts";
import type { SellingTexts } from "./texts.ts";

/** Why the sale cannot be sent: `askedOf` would leave out something that was typed. The API judges the rest. */
export function faultOf(
  sale: Sale,
  { currency }: Asked,
  start: SellingStart,
  o: SellingTexts,
): string | undefined {
  if (sale.lines.length === 0) return o.faults.empty;
  const uncounted = sale.lines.find((line) => quantityOf(line) === null)?.product;
  if (uncounted) return (uncounted.unit ? o.faults.weight : o.faults.quantity)(uncounted.name);
  if (start.discount_limit === 0) return undefined;
  const unpriced = sale.lines.find(({ price }) => typedAmount(price[currency], currency) === null)?.product;
  if (unpriced) return o.faults.price(unpriced.name);
  if (sale.percent === undefined)
    return typedAmount(sale.discount[currency], currency) === null ? o.faults.discount : undefined;
  return typedShare(sale.percent) === null ? o.faults.percent : undefined;
}
