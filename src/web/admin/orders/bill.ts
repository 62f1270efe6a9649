import type { AdminOrder } from "#contract/admin/orders.ts";
import { isVoucherCode } from "#domain/money/codes.ts";
import { isPaidUp } from "#domain/orders/amendment.ts";
import { type Bill, type DiscountBasis, fixedBasis } from "#domain/orders/line-reduction.ts";
import { basisOfLine } from "#domain/orders/own-discounts.ts";

/** An order's money as the rules take it. Its `waived` is only what refunds took off the price. */
export function billOf(order: AdminOrder): Bill {
  const { status, total, paid, subtotal, discount, waived, not_charged } = order;
  const refunded = waived - (not_charged?.amount ?? 0);
  return { state: status.code, total, paid, subtotal, discount: discount?.amount ?? 0, waived: refunded };
}

/** How the order's discount follows a change to this line. */
export function discountBasisOf(order: AdminOrder, line: AdminOrder["products"][number]): DiscountBasis {
  if (line.own_discount) return basisOfLine(line.own_discount, line.calculatedPrice, order.subtotal);
  return isVoucherCode(order.coupon) ? fixedBasis(order.as_placed.discount) : order.as_placed;
}

/** Such an order is not charged what it gains, unless staff say so. A reported transfer counts. */
export function isPaidInFull(order: AdminOrder): boolean {
  return isPaidUp({ ...billOf(order), paid: order.paid + order.reported_amount, waived: order.waived });
}
