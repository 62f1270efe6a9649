import { eq } from "drizzle-orm";
import type { AnswerInput } from "#contract/admin/claims.ts";
import { isOpenClaim } from "#domain/orders/claims.ts";
import type { Language } from "#domain/text/language.ts";
import { type FoundClaim, presentClaim } from "#server/orders/claims/present.ts";
import { tellBuyer } from "#server/orders/mail/tell.ts";
import { updateClaim } from "#server/orders/records/claims.ts";
import { logOrderChange } from "#server/orders/records/log.ts";
import type { ClaimRow } from "#server/orders/records/tables.ts";
import { isErased, lockOrder } from "#server/orders/records/write.ts";
import { eraseIfSettled } from "#server/orders/states/erasure.ts";
import { users } from "#server/people/accounts/tables.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import { answerMessages, DEEDS } from "./messages.ts";
import { readClaim } from "./read.ts";
import { refundClaim } from "./refund.ts";
import { replaceGoods } from "./replace.ts";

/** In the order of locks. The account goes first, or deleting it could miss a replacement that is being made. */
async function lockClaim(tx: Db, id: number): Promise<FoundClaim> {
  const { order } = await readClaim(tx, id);
  if (order.userId)
    await tx.select({ id: users.id }).from(users).where(eq(users.id, order.userId)).for("share");
  await holdMainCurrency(tx);
  await lockOrder(tx, order.id);
  return readClaim(tx, id);
}

/** Does what an answer promises. Gives what the claim keeps of it, and the money that was handed back. */
async function carryOut(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  claim: FoundClaim,
  input: AnswerInput,
  language: Language,
): Promise<Partial<ClaimRow> & { refunded?: string }> {
  switch (input.kind) {
    case "refund":
      return refundClaim(tx, services, author, claim, input, language);
    case "replacement":
      return { replacementId: (await replaceGoods(tx, services, author, claim, language)).id };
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
  const { refunded, ...kept } = await carryOut(tx, services, author, open, input, language);
  await updateClaim(tx, id, {
    ...kept,
    answer: input.kind,
    answeredBy: author.user.name,
    answeredAt: author.at,
  });
  await logOrderChange(tx, author, open.order, DEEDS[input.kind]);

  const answered = await readClaim(tx, id);
  const { order } = answered;
  const { summary, outcome } = presentClaim(answered, order.language);
  await tellBuyer(tx, services, order, "claim_answered", { details: [summary, outcome], refunded });
  await eraseIfSettled(tx, order);
}
