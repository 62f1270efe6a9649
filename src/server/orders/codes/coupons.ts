import { and, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import { isCode, normalizeCode } from "#domain/money/codes.ts";
import { isWithin } from "#domain/money/discounts.ts";
import type { Localized } from "#domain/text/language.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { couponMessages } from "#server/terms/discounts/coupon-messages.ts";
import { type DiscountRow, discounts } from "#server/terms/discounts/tables.ts";
import type { StoreTerms } from "#server/terms/store-terms/terms.ts";
import { BUYER_EMAIL, orders, usesCoupon } from "../records/tables.ts";

/** A discount that has a code. */
export type Coupon = DiscountRow & { code: string };

/** Two orders have the same buyer when they share any of these. An empty one is nobody's. */
export interface CouponBuyer {
  userId?: number;
  email?: string;
  phone?: string;
}

export class CouponRefusal extends Refusal {
  /** It says that someone with these details has bought here. */
  readonly isOfBuyer: boolean;

  /** With `figures`, it is a conflict: the buyer may accept them. */
  constructor(text: Localized, isOfBuyer = false, figures?: Record<string, unknown>) {
    super(figures ? 409 : 422, text, figures ? { extra: figures } : { fields: { coupon: [text] } });
    this.isOfBuyer = isOfBuyer;
  }
}

/** A code that is switched off is not found. What a shopper typed must pass `limitGuesses` too. */
export async function findCoupon(db: Db, typed: string): Promise<Coupon | undefined> {
  const code = normalizeCode(typed);
  if (!isCode(code)) return undefined;
  const [row] = await db
    .select()
    .from(discounts)
    .where(and(eq(discounts.code, code), discounts.isActive));
  return row && { ...row, code };
}

function placedByBuyer({ userId, email, phone }: CouponBuyer): SQL | undefined {
  return or(
    userId ? eq(orders.userId, userId) : undefined,
    email ? eq(BUYER_EMAIL, email) : undefined,
    phone ? eq(orders.customerPhone, phone) : undefined,
  );
}

/** Why nobody can use the code now, if so. */
export async function couponFault(db: Db, coupon: Coupon, now: Date): Promise<Localized | undefined> {
  const { id, code, startsAt, maxUses } = coupon;
  if (!isWithin(coupon, now)) return couponMessages[startsAt && now < startsAt ? "early" : "expired"](code);
  const isUsedUp = maxUses !== null && (await db.$count(orders, usesCoupon(id))) >= maxUses;
  return isUsedUp ? couponMessages.usedUp(code) : undefined;
}

/** Why this buyer cannot use the code again, if so. `placed` is how many of their uses are the order in hand. */
export async function buyerFault(
  db: Db,
  { id, code, maxUsesPerBuyer }: Coupon,
  buyer: CouponBuyer,
  placed = 0,
): Promise<Localized | undefined> {
  const isTheirs = placedByBuyer(buyer);
  if (maxUsesPerBuyer === null || !isTheirs) return undefined;
  const uses = await db.$count(orders, and(usesCoupon(id), isTheirs));
  return uses - placed >= maxUsesPerBuyer ? couponMessages.usedByBuyer(code) : undefined;
}

/** Orders with one limited code take turns until their commit, so each counts the last one's use. */
export async function lockCoupon(tx: Db, id: number): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('coupon'), ${id}::int)`);
}

export async function holdCoupon(tx: Db, coupon: Coupon, now: Date): Promise<void> {
  if (coupon.maxUses !== null || coupon.maxUsesPerBuyer !== null) await lockCoupon(tx, coupon.id);
  // Its claim may have had another answer since it was read.
  if (coupon.isVoucher && !(await findCoupon(tx, coupon.code)))
    throw new CouponRefusal(couponMessages.unknown);
  const fault = await couponFault(tx, coupon, now);
  if (fault) throw new CouponRefusal(fault);
}

/** Whether some code can be used now. Only a store whose running codes all have a limit is asked. */
export async function hasUsableCode(db: Db, { codes }: StoreTerms, now: Date): Promise<boolean> {
  const running = codes.filter((period) => isWithin(period, now));
  if (running.length === 0 || running.some(({ maxUses }) => maxUses === null)) return running.length > 0;
  const ids = running.map(({ id }) => id);
  const hasUsesLeft = sql`${discounts.maxUses} > (select count(*) from ${orders} where ${usesCoupon(discounts.id)})`;
  return (await db.$count(discounts, and(inArray(discounts.id, ids), hasUsesLeft))) > 0;
}
