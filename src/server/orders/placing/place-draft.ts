import { fromThousandths } from "#domain/catalog/quantity.ts";
import { withCode } from "#domain/money/code-pricing.ts";
import { priceCart } from "#domain/money/pricing.ts";
import { withStaffPrices } from "#domain/money/staff-prices.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { explainProblem, problemsIn } from "#server/catalog/inventory/availability.ts";
import { reserveStock } from "#server/catalog/inventory/reservations.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { currencyFormat } from "#server/terms/currencies/present.ts";
import {
  amountRefusal,
  deadlineFor,
  NOTHING_TO_PAY,
  type OfferedForm,
} from "#server/terms/payment-forms/forms.ts";
import { buyerFault, type Coupon, CouponRefusal, holdCoupon } from "../codes/coupons.ts";
import { bookDay, type DayWish } from "../days/open-days.ts";
import { tellBuyer, tellMerchant } from "../mail/tell.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderDraft, recordOrder } from "../records/record.ts";
import type { OrderRow } from "../records/tables.ts";
import { refuseHoarding } from "./hoarding.ts";
import { checkedPaysWith } from "./pays-with.ts";

/** Names every product that cannot be bought as the lines together ask for it. `extra` goes in the refusal. */
export function refuseUnavailable(
  lines: OrderDraft["lines"],
  language: Language,
  extra?: () => object,
): void {
  const problems = problemsIn(lines);
  const refused = lines.flatMap((line) => {
    const problem = problems.get(line);
    return problem ? [{ line, problem }] : [];
  });
  if (refused.length === 0) return;
  const unavailableProducts = refused.map(({ line: { product }, problem: { available } }) => ({
    id: product.id,
    name: inLanguage(product.name, language),
    available: fromThousandths(available),
  }));
  // A line that breaks a rule is not out of stock, and needs its own words.
  const ruled = refused.filter(({ problem }) => problem.kind === "over_max" || problem.kind === "off_step");
  const names = refused
    .filter((each) => !ruled.includes(each))
    .map(({ line: { product }, problem: { cause } }) => {
      const name = inLanguage(product.name, language);
      return cause === product ? name : `${name} (${inLanguage(cause.name, language)})`;
    });
  const texts = [
    ...ruled.map(({ line, problem }) => explainProblem(line, problem, language)),
    ...(names.length > 0 ? [orderMessages.unavailable(names)] : []),
  ];
  const joined = (key: Language): string => texts.map((text) => text[key]).join(" ");
  throw fieldRefusal("cart", { es: joined("es"), en: joined("en") }, { unavailableProducts, ...extra?.() });
}

/**
 * The only place that makes an order: it prices the draft, books its day, stores it, reserves its stock and
 * queues its mail.
 * The draft's products were read after `lockWithParts`, in this transaction, which keeps them from being oversold.
 * `coupon` is a code that `priceWithCode` has found to be the better offer, and the delivery has its price without it.
 * `beforeMail` is for the caller's own locks: the count of a buyer's mails is locked last, as in a cancellation.
 */
export async function placeDraft(
  tx: Db,
  services: Services,
  draft: OrderDraft & { paymentForm: OfferedForm; dayWish?: DayWish; coupon?: Coupon },
  beforeMail?: (order: OrderRow) => Promise<void>,
): Promise<OrderRow> {
  const { terms, paymentForm, placer, entry } = draft;
  refuseUnavailable(draft.lines, terms.language);
  const listed = priceCart(draft.lines, withCode(terms, draft.coupon), draft.delivery.amount);
  const coupon = listed.best ? draft.coupon : undefined;
  if (coupon) await holdCoupon(tx, coupon, terms.now);
  const priced = entry ? withStaffPrices(listed, entry.prices) : listed;
  const isFree = priced.total === 0;
  const refusal = !isFree && amountRefusal(paymentForm, priced.total, currencyFormat(terms.currency));
  if (refusal) throw refusal;

  const expiresAt = entry ? null : deadlineFor(isFree ? NOTHING_TO_PAY : paymentForm, terms.now);
  const paysWith = checkedPaysWith(draft, priced.total);
  const deliveryDay = await bookDay(tx, draft.delivery, draft.dayWish ?? {}, terms.now);
  const { order, lines } = await recordOrder(tx, { ...draft, paysWith }, priced, { expiresAt, deliveryDay });
  await reserveStock(tx, order.id, lines, terms.now);
  if (placer) await refuseHoarding(tx, placer, draft.lines);
  await beforeMail?.(order);
  // Last of all, so that nobody can ask whether an email has used a code without placing an order if it has not.
  const repeated = coupon && (await buyerFault(tx, coupon, { ...draft.buyer, userId: draft.userId }, 1));
  if (repeated) throw new CouponRefusal(repeated, true);
  const parts = { lines, history: [], amendments: [], refunds: [] };
  if (order.channel !== "counter" && !draft.isUntold)
    await tellBuyer(tx, services, order, "placed", { parts, form: paymentForm });
  if (!entry) await tellMerchant(tx, services, order, "placed", undefined, parts);
  return order;
}
