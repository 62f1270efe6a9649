import { eq } from "drizzle-orm";
import type { AnswerInput } from "#contract/admin/claims.ts";
import { normalizeCode } from "#domain/money/codes.ts";
import { isOpenClaim } from "#domain/orders/claims.ts";
import type { Language } from "#domain/text/language.ts";
import { type FoundClaim, presentClaim } from "#server/orders/claims/present.ts";
import { lockCoupon } from "#server/orders/codes/coupons.ts";
import { tellBuyer } from "#server/orders/mail/tell.ts";
import { updateClaim } from "#server/orders/records/claims.ts";
import { logOrderChange } from "#server/orders/records/log.ts";
import type { ClaimRow } from "#server/orders/records/tables.ts";
import { isErased, lockOrder } from "#server/orders/records/write.ts";
import { eraseIfSettled } from "#server/orders/states/erasure.ts";
import { codeUsage } from "#server/orders/views/code-usage.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import { deleteVoucher } from "#server/terms/discounts/vouchers.ts";
import { answerMessages, DEEDS, voucherTexts } from "./messages.ts";
import { readClaim } from "./read.ts";
import { refundClaim } from "./refund.ts";
import { replaceGoods } from "./replace.ts";
import { giveVoucher } from "./voucher.ts";

/** In the order of locks. The account goes first, or deleting it could miss a replacement that is being made. */
async function lockClaim(tx: Db, id: number): Promise<FoundClaim> {
  const { order } = await readClaim(tx, id);
  if (order.userId)
    await tx.select({ id: users.id }).from(users).where(eq(users.id, order.userId)).for("share");
  await holdMainCurrency(tx);
  await lockOrder(tx, order.id);
  return readClaim(tx, id);
}

/** Does what an answer promises. Gives what the claim keeps of it, the money that was handed back, and the log's fields. */
async function carryOut(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  claim: FoundClaim,
  input: AnswerInput,
  language: Language,
): Promise<Partial<ClaimRow> & { refunded?: string; fields?: FieldChange[] }> {
  switch (input.kind) {
    case "refund":
      return refundClaim(tx, services, author, claim, input, language);
    case "replacement":
      return { replacementId: (await replaceGoods(tx, services, author, claim, language)).id };
    case "voucher":
      return giveVoucher(tx, author, claim, input, language);
    case "refusal":
      // Nothing would ever erase the reason.
      return { reason: isErased(claim.order) ? null : input.reason };
  }
}

export async function answerClaim(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  id: number,
  input: AnswerInput,
  language: Language,
): Promise<void> {
  const open = await lockClaim(tx, id);
  if (!isOpenClaim(open)) throw new Refusal(409, answerMessages.answered(open.answeredBy ?? ""));
  const { refunded, fields, ...kept } = await carryOut(tx, services, author, open, input, language);
  await updateClaim(tx, id, {
    ...kept,
    answer: input.kind,
    answeredBy: author.user.name,
    answeredAt: author.at,
  });
  await logOrderChange(tx, author, open.order, { ...DEEDS[input.kind], fields });

  const answered = await readClaim(tx, id);
  const { order } = answered;
  const { summary, outcome, voucher } = presentClaim(answered, order.language);
  const action = voucher && {
    label: voucherTexts.use[order.language],
    url: services.config.publicUrl + voucher.url,
  };
  await tellBuyer(tx, services, order, "claim_answered", { details: [summary, outcome], refunded, action });
  await eraseIfSettled(tx, order);
}

/** For a wrong amount, or a buyer who would rather have the money. The code keeps a late repeat off the next voucher. */
export async function withdrawVoucher(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  id: number,
  code: string,
): Promise<void> {
  const claim = await lockClaim(tx, id);
  const { voucher, order } = claim;
  if (voucher?.code !== normalizeCode(code)) return;
  await lockCoupon(tx, voucher.id);
  if ((await codeUsage(tx, [voucher.id])).size > 0) throw new Refusal(409, answerMessages.voucherUsed);
  await updateClaim(tx, id, { answer: null, voucherId: null, answeredBy: null, answeredAt: null });
  await deleteVoucher(tx, voucher.id);
  await logOrderChange(tx, author, order, DEEDS.withdrawn);
  const { summary } = presentClaim(claim, order.language);
  const details = [summary, voucherTexts.withdrawn(voucher.code)[order.language]];
  await tellBuyer(tx, services, order, "claim_answered", { details });
}
