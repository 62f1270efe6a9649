import { demandOf } from "#domain/catalog/demand.ts";
import { priceCart } from "#domain/money/pricing.ts";
import { inLanguage, type Language } from "#domain/text/language.ts";
import { lineProblem } from "#server/catalog/inventory/availability.ts";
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
import { tellBuyer, tellMerchant } from "../mail/tell.ts";
import { orderMessages } from "../records/messages.ts";
import { type OrderDraft, recordOrder } from "../records/record.ts";
import type { OrderRow } from "../records/tables.ts";
import { refuseHoarding } from "./hoarding.ts";

/** Names every product that is off sale, or short of what the lines together ask for. `extra` goes in the refusal. */
export function refuseUnavailable(
  lines: OrderDraft["lines"],
  language: Language,
  extra?: () => object,
): void {
  const demand = demandOf(lines.map(({ product, quantity }) => ({ productId: product.id, quantity })));
  const products = new Map(lines.map(({ product }) => [product.id, product]));
  const unavailableProducts = [...products].flatMap(([id, product]) => {
    const problem = lineProblem({ product, quantity: demand.get(id) ?? 0 });
    return problem ? [{ id, name: inLanguage(product.name, language), available: problem.available }] : [];
  });
  if (unavailableProducts.length === 0) return;
  const names = unavailableProducts.map(({ name }) => name);
  throw fieldRefusal("cart", orderMessages.unavailable(names), { unavailableProducts, ...extra?.() });
}

/**
 * The only place that makes an order: it prices the draft, stores it, reserves its stock and queues its mail.
 * The draft's products were read after `lockProducts`, in this transaction, which keeps them from being oversold.
 * `beforeMail` is for the caller's own locks: the count of a buyer's mails is locked last, as in a cancellation.
 */
export async function placeDraft(
  tx: Db,
  services: Services,
  draft: OrderDraft & { paymentForm: OfferedForm },
  beforeMail?: (order: OrderRow) => Promise<void>,
): Promise<OrderRow> {
  const { terms, paymentForm, placer } = draft;
  refuseUnavailable(draft.lines, terms.language);
  const priced = priceCart(draft.lines, terms, draft.delivery.amount);
  const isFree = priced.total === 0;
  const refusal = !isFree && amountRefusal(paymentForm, priced.total, currencyFormat(terms.currency));
  if (refusal) throw refusal;

  const expiresAt = deadlineFor(isFree ? NOTHING_TO_PAY : paymentForm, terms.now);
  const { order, lines } = await recordOrder(tx, draft, priced, expiresAt);
  await reserveStock(tx, order.id, lines, terms.now);
  if (placer) await refuseHoarding(tx, placer, draft.lines);
  await beforeMail?.(order);
  const parts = { lines, history: [], reductions: [], refunds: [] };
  await tellBuyer(tx, services, order, "placed", { parts, form: paymentForm });
  await tellMerchant(tx, services, order, "placed", undefined, parts);
  return order;
}
