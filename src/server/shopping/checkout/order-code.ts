import type { Context } from "hono";
import type { Localized } from "#domain/text/language.ts";
import { CouponRefusal, couponFault, findCoupon } from "#server/orders/codes/coupons.ts";
import type { Db } from "#server/platform/database/database.ts";
import type { Environment } from "#server/platform/http/api.ts";
import { setCodeCookie } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { couponMessages } from "#server/terms/discounts/coupon-messages.ts";
import { countMiss, limitGuesses, REPEAT_BUYERS, refuseAfterMisses } from "../codes/guesses.ts";
import type { OfferedCode } from "../codes/held-code.ts";
import { shortfall } from "../codes/verdicts.ts";
import type { Checkout } from "./quote.ts";

/** Counts around an order's transaction what it gives away: that a code exists, and that a buyer has used it. */
export async function guardingCode<Placed>(
  services: Services,
  c: Context<Environment>,
  typed: string | undefined,
  place: () => Promise<Placed>,
): Promise<Placed> {
  const { visitor } = c.var;
  const coupon = typed ? await limitGuesses(services, visitor, typed) : undefined;
  if (coupon?.maxUsesPerBuyer) await refuseAfterMisses(services, REPEAT_BUYERS, visitor);
  try {
    return await place();
  } catch (error) {
    if (error instanceof CouponRefusal && error.isOfBuyer) {
      // Checkout does not know a guest until they order, and would offer them the code again.
      setCodeCookie(c, services.config, null);
      await countMiss(services, REPEAT_BUYERS, visitor);
    }
    throw error;
  }
}

/** Read again inside the transaction, which holds the currency that its amounts are in. */
export async function readCode(
  tx: Db,
  typed: string | undefined,
  now: Date,
): Promise<OfferedCode | undefined> {
  const coupon = typed ? await findCoupon(tx, typed) : undefined;
  return coupon && { coupon, fault: await couponFault(tx, coupon, now) };
}

/** Why the code that an order names cannot apply. Losing to a better discount is no fault. */
export function codeFault({ offered, priced, terms }: Checkout): Localized | undefined {
  return offered ? (offered.fault ?? shortfall(priced.lines, terms, offered.coupon)) : couponMessages.unknown;
}
