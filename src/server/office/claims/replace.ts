import { dayRatesOf } from "#domain/money/day-rates.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { explainProblem, problemsIn, type SaleLine } from "#server/catalog/inventory/availability.ts";
import { atAnyWeight, lockWithParts, productsById } from "#server/catalog/products/sellable.ts";
import type { FoundClaim } from "#server/orders/claims/present.ts";
import { placeDraft } from "#server/orders/placing/place-draft.ts";
import { logOrderChange } from "#server/orders/records/log.ts";
import { orderMessages } from "#server/orders/records/messages.ts";
import type { OrderRow } from "#server/orders/records/tables.ts";
import { isErased, updateOrder } from "#server/orders/records/write.ts";
import { readLines } from "#server/orders/views/parts.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { cashForStaff } from "#server/terms/payment-forms/cash-form.ts";
import { loadStoreTerms, termsFor } from "#server/terms/store-terms/terms.ts";
import { answerMessages, DEEDS, replacementOf } from "./messages.ts";

/** The claimed goods as the store has them now, locked. Any weight can be claimed, whatever the product's step. */
async function goodsToSend(tx: Db, claim: FoundClaim, language: Language): Promise<SaleLine> {
  const sold = (await readLines(tx, [claim.orderId]))(claim.orderId).find(({ id }) => id === claim.lineId);
  const ids = sold?.productId ? [sold.productId] : [];
  const requireLocked = await lockWithParts(tx, ids);
  const [product] = (await productsById(tx, ids)).values();
  if (!product?.isPublished || product.unit !== claim.unit)
    throw new Refusal(409, answerMessages.notForSale(inLanguage(claim.name, language)));
  requireLocked([product]);
  const line = {
    product: atAnyWeight(product),
    quantity: claim.quantity,
  };
  const problem = problemsIn([line]).get(line);
  if (problem) throw new Refusal(409, answerMessages.cannotReplace(explainProblem(line, problem, language)));
  return line;
}

/** A new order of the claimed goods, for the same people and place. Its price is zero, so no weighing can raise it. */
export async function replaceGoods(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  claim: FoundClaim,
  language: Language,
): Promise<OrderRow> {
  const { order } = claim;
  if (isErased(order)) throw new Refusal(409, orderMessages.erased);
  const store = await loadStoreTerms(tx);
  const paymentForm = { ...(await cashForStaff(tx, store)), name: replacementOf(order.reference) };
  const line = await goodsToSend(tx, claim, language);
  const placed = await placeDraft(tx, services, {
    userId: order.userId ?? undefined,
    buyer: order.buyer,
    beneficiary: order.beneficiary,
    lines: [line],
    terms: termsFor(store, { language: order.language, currencyCode: order.currency.short_name }, author.at),
    dayRates: dayRatesOf(store.currencies),
    delivery: {
      method: order.shippingMethod,
      province: order.province ?? undefined,
      municipality: order.municipality ?? undefined,
      address: order.address ?? undefined,
      amount: 0,
    },
    paymentForm,
    entry: {
      userName: author.user.name,
      prices: { unitPrices: new Map([[line.product.id, 0]]), discount: 0 },
    },
    isUntold: true,
  });
  await logOrderChange(tx, author, placed, DEEDS.placed);
  // It is the same buyer's in every way, down to their wish to be erased.
  const { isJoined, isDisowned, eraseWhenClosed, courierNote, secondPhone } = order;
  return updateOrder(tx, placed.id, {
    replacesId: order.id,
    isJoined,
    isDisowned,
    eraseWhenClosed,
    courierNote,
    secondPhone,
  });
}
