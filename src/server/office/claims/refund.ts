import type { AnswerInput, RefundQuote } from "#contract/admin/claims.ts";
import { fromThousandths } from "#domain/catalog/quantity.ts";
import { isVoucherCode } from "#domain/money/codes.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import type { Language } from "#domain/text/language.ts";
import { describeForMerchant } from "#server/orders/admin/views.ts";
import type { FoundClaim } from "#server/orders/claims/present.ts";
import { type GoodsBack, planReturn } from "#server/orders/returns/plan-return.ts";
import { refundGoods } from "#server/orders/returns/take-back.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import { requireVersion } from "#server/platform/http/versions.ts";
import type { Services } from "#server/platform/services/services.ts";
import { answerMessages } from "./messages.ts";

/** A claim's refund is a return of its goods. Each function takes a claim whose order is locked. */

type Refund = Extract<AnswerInput, { kind: "refund" }>;
type Choices = Pick<Refund, "restock" | "already_refunded">;

function goodsOf(
  { id, lineId, quantity }: FoundClaim,
  { restock = false, already_refunded }: Choices,
): GoodsBack {
  return {
    claimId: id,
    lines: [{ line_id: lineId, quantity: fromThousandths(quantity), restock }],
    already_refunded,
  };
}

/** Null when the goods cost the buyer nothing, as those of a replacement do. */
export async function quoteRefund(
  tx: Db,
  claim: FoundClaim,
  { already_refunded }: Choices,
  language: Language,
): Promise<RefundQuote | null> {
  const { order } = claim;
  const { account } = await planReturn(tx, order, goodsOf(claim, { already_refunded }), language);
  // What was waived is no part of the price, unless it is the very refund of these goods.
  const waiver = already_refunded ? "waivedExtra" : "waived";
  const amount = order.total - account.total - (order[waiver] - account[waiver]);
  return amount > 0 ? { amount, due: balanceDue(account), refundDue: refundDue(account) } : null;
}

/** What an earlier voucher paid of the goods. No refund gives that back, but another voucher does. */
export async function paidByVoucher(tx: Db, claim: FoundClaim, language: Language): Promise<number> {
  const { order } = claim;
  if (!isVoucherCode(order.coupon)) return 0;
  return order.discount - (await planReturn(tx, order, goodsOf(claim, {}), language)).account.discount;
}

export async function refundClaim(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  claim: FoundClaim,
  input: Refund,
  language: Language,
): Promise<{ amount: number; refunded: string }> {
  requireVersion(input.version, await describeForMerchant(tx, claim.orderId, language));
  const quote = await quoteRefund(tx, claim, input, language);
  if (!quote) throw new Refusal(409, answerMessages.nothingToRefund);
  const goods = { ...goodsOf(claim, input), tenders: input.tenders };
  const { refunded } = await refundGoods(tx, services, author, claim.order, goods, language);
  return { amount: quote.amount, refunded };
}
