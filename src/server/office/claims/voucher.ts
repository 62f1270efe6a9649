import type { AnswerInput, RefundQuote, VoucherQuote } from "#contract/admin/claims.ts";
import { convertBack, convertPrice, showMoney } from "#domain/money/money.ts";
import { ratio } from "#domain/money/rates.ts";
import { atRate } from "#domain/orders/sale-value.ts";
import type { Language } from "#domain/text/language.ts";
import type { FoundClaim } from "#server/orders/claims/present.ts";
import { isErased } from "#server/orders/records/write.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { FieldChange } from "#server/people/change-log/tables.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import { holdMainCurrency } from "#server/terms/currencies/board.ts";
import { readCurrencies } from "#server/terms/currencies/read.ts";
import { addVoucher } from "#server/terms/discounts/vouchers.ts";
import { answerMessages, voucherTexts } from "./messages.ts";
import { paidByVoucher, quoteRefund } from "./refund.ts";

/** What buys today, in the order's currency, no less than the goods were paid with: the `refund`, and any earlier voucher. */
export async function quoteVoucher(
  db: Db,
  claim: FoundClaim,
  refund: RefundQuote | null,
  language: Language,
): Promise<VoucherQuote> {
  const { order } = claim;
  const { all, main } = await readCurrencies(db);
  const paid = (refund?.amount ?? 0) + (await paidByVoucher(db, claim, language));
  const own = all.find(({ code }) => code === order.currency.short_name);
  if (!own) {
    const [ofMain, ofOwn] = [order.dayRates[main.code], order.dayRates[order.currency.short_name]];
    return { amount: ofMain && ofOwn ? atRate(paid, ratio(ofMain, ofOwn)) : 0, currency: main.code };
  }
  const nearest = convertBack(paid, own.exchangeRate);
  return { amount: convertPrice(nearest, own) < paid ? nearest + 1 : nearest, currency: main.code };
}

/** The order and its money stay as they are. Gives the voucher, and its amount for the log. */
export async function giveVoucher(
  tx: Db,
  { user }: TeamAuthor,
  claim: FoundClaim,
  input: Extract<AnswerInput, { kind: "voucher" }>,
  language: Language,
): Promise<{ voucherId: number; fields: FieldChange[] }> {
  const { order } = claim;
  if (isErased(order) || order.eraseWhenClosed) throw new Refusal(409, answerMessages.nobodyToGive);
  const currency = await holdMainCurrency(tx, input.currency);
  const proposed = await quoteVoucher(tx, claim, await quoteRefund(tx, claim, {}, language), language);
  const { amount = proposed.amount } = input;
  if (amount > proposed.amount && user.role !== "owner")
    throw fieldRefusal("amount", answerMessages.voucherTooLarge(showMoney(proposed)));
  if (amount === 0) throw fieldRefusal("amount", answerMessages.needsAmount);
  const fields = [{ field: voucherTexts.amount, from: null, to: showMoney({ amount, currency }) }];
  return { voucherId: await addVoucher(tx, amount), fields };
}
