import type { StaffQuote } from "#contract/admin/staff-orders.ts";
import { parsePhone } from "#domain/cuba/phone.ts";
import type { Items } from "#domain/money/code-pricing.ts";
import type { Localized } from "#domain/text/language.ts";
import { buyerFault, type Coupon, couponFault, findCoupon } from "#server/orders/codes/coupons.ts";
import type { Db } from "#server/platform/database/database.ts";
import { verdictsOn } from "#server/shopping/codes/verdicts.ts";
import { couponMessages } from "#server/terms/discounts/coupon-messages.ts";
import type { VisitorTerms } from "#server/terms/store-terms/terms.ts";
import { staffOrderMessages } from "./messages.ts";

/** A code that staff typed. One that cannot be used does not keep the rest of the sale from being priced. */
export type TypedCode =
  { coupon: Coupon; fault?: undefined; needsCustomer: boolean } | { coupon?: undefined; fault: Localized };

export async function readTypedCode(
  db: Db,
  typed: string,
  typedPhone: string | undefined,
  now: Date,
): Promise<TypedCode> {
  const coupon = await findCoupon(db, typed);
  if (!coupon) return { fault: couponMessages.unknown };
  const fault = await couponFault(db, coupon, now);
  if (fault) return { fault };
  const phone = parsePhone(typedPhone ?? "")?.number;
  if (await buyerFault(db, coupon, { phone }))
    return { fault: staffOrderMessages.codeUsedByCustomer(coupon.code) };
  return { coupon, needsCustomer: coupon.maxUsesPerBuyer !== null && !phone };
}

export function presentTypedCode(
  code: TypedCode,
  isApplied: boolean,
  items: Items,
  terms: VisitorTerms,
): StaffQuote["coupon"] {
  const { language } = terms;
  if (code.fault) return { is_applied: false, is_refused: true, message: code.fault[language] };
  const message =
    isApplied && code.needsCustomer
      ? staffOrderMessages.codeNeedsCustomer(code.coupon.code)[language]
      : verdictsOn(items, terms, code)[isApplied ? "if_applied" : "if_not"];
  return { is_applied: isApplied, is_refused: false, message };
}
