import type { Context } from "hono";
import { getCookie } from "hono/cookie";
import { CODE_COOKIE } from "#domain/store/cookies.ts";
import type { Localized } from "#domain/text/language.ts";
import { buyerFault, type Coupon, CouponRefusal, couponFault } from "#server/orders/codes/coupons.ts";
import type { Environment } from "#server/platform/http/api.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { setCodeCookie, type Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";
import { couponMessages } from "#server/terms/discounts/coupon-messages.ts";
import { limitGuesses } from "./guesses.ts";

/** A shopper's code is kept in a cookie, and not with the cart, which their other browsers would read. */

export interface OfferedCode {
  coupon: Coupon;
  /** Why it cannot be used, whatever is in the cart. */
  fault?: Localized;
}

/** Before an order, a buyer is known only by their own account: anyone can type another's email. */
async function offerCode(
  services: Services,
  visitor: Visitor,
  typed: string,
): Promise<OfferedCode | undefined> {
  const { db, now } = services;
  const coupon = await limitGuesses(services, visitor, typed);
  if (!coupon) return undefined;
  const fault =
    (await buyerFault(db, coupon, { userId: visitor.user?.id })) ?? (await couponFault(db, coupon, now()));
  return { coupon, fault };
}

export async function usableCoupon(services: Services, visitor: Visitor, typed: string): Promise<Coupon> {
  const offered = await offerCode(services, visitor, typed);
  if (!offered || offered.fault) throw new CouponRefusal(offered?.fault ?? couponMessages.unknown);
  return offered.coupon;
}

/** Anyone can write a cookie, so it is a guess like any other. Past the limit a page opens without its code. */
export async function heldCode(
  services: Services,
  c: Context<Environment>,
): Promise<OfferedCode | undefined> {
  const typed = getCookie(c, CODE_COOKIE);
  if (!typed) return undefined;
  try {
    const offered = await offerCode(services, c.var.visitor, typed);
    if (!offered) setCodeCookie(c, services.config, null);
    return offered;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
