import { normalizeCode } from "#domain/money/codes.ts";
import { type Coupon, findCoupon } from "#server/orders/codes/coupons.ts";
import {
  countAttempt,
  enforceLimit,
  hasAttempts,
  type Limit,
  refuseIfSpent,
} from "#server/platform/http/rate-limit.ts";
import type { Visitor } from "#server/platform/http/visitor.ts";
import type { Services } from "#server/platform/services/services.ts";

/** A browser that has used up its own limit takes no more of its address's, which neighbours share. */
interface Limits {
  key: Limit;
  address: Limit;
}

const WRONG_CODES: Limits = {
  key: { name: "wrong-code", max: 10, seconds: 10 * 60 },
  address: { name: "wrong-code-address", max: 30, seconds: 10 * 60 },
};

/** Each of these refusals says that an email or a phone has bought here. */
export const REPEAT_BUYERS: Limits = {
  key: { name: "repeat-buyer", max: 5, seconds: 60 * 60 },
  address: { name: "repeat-buyer-address", max: 15, seconds: 60 * 60 },
};

/** Never enforced: its row only says that a browser has given that code rightly. */
const KNOWN_CODE: Limit = { name: "known-code", max: 1, seconds: 24 * 60 * 60 };

export async function countMiss(services: Services, limits: Limits, visitor: Visitor): Promise<void> {
  await enforceLimit(services, limits.key, visitor.key);
  await enforceLimit(services, limits.address, visitor.address);
}

/** Takes the steps of `countMiss`, so that in a burst a hit cannot overtake the misses before it. */
export async function refuseAfterMisses(services: Services, limits: Limits, visitor: Visitor): Promise<void> {
  await refuseIfSpent(services, limits.key, visitor.key);
  await refuseIfSpent(services, limits.address, visitor.address);
}

/**
 * Finds a code for a shopper. Only wrong codes count, but past the limit a right one gets the same 429, unless
 * this browser has given it before. Call it outside any transaction.
 */
export async function limitGuesses(
  services: Services,
  visitor: Visitor,
  typed: string,
): Promise<Coupon | undefined> {
  const { db, now } = services;
  const mark = `${visitor.key} ${normalizeCode(typed)}`;
  const [coupon, isKnown] = await Promise.all([
    findCoupon(db, typed),
    hasAttempts(db, now(), KNOWN_CODE, mark),
  ]);
  if (isKnown) return coupon;
  await (coupon ? refuseAfterMisses : countMiss)(services, WRONG_CODES, visitor);
  if (coupon) await countAttempt(db, now(), KNOWN_CODE, mark);
  return coupon;
}
