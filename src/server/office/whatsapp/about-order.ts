import type { OrderChatQuery } from "#contract/admin/whatsapp.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { formatTotal } from "#domain/money/money.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { messageToBuyer, messageToRecipient, type OrderNews } from "#domain/whatsapp/order-messages.ts";
import { describeForMerchant, readOrder } from "#server/orders/admin/views.ts";
import { orderPath } from "#server/orders/views/present.ts";
import type { Services } from "#server/platform/services/services.ts";
import { chatWith } from "./chat.ts";

/** A recipient who has the buyer's phone gets the buyer's message. */
export async function messageAboutOrder(
  services: Services,
  id: number,
  { to, about }: OrderChatQuery,
): Promise<string> {
  const order = await readOrder(services.db, id);
  const { buyer, beneficiary, language, deliveryDay } = order;
  const shown = await describeForMerchant(services.db, id, language);
  const ifAny = (amount: number): string | undefined =>
    amount > 0 ? formatTotal(amount, order.currency) : undefined;
  const news: OrderNews = {
    reference: order.reference,
    state: order.state,
    method: order.shippingMethod,
    cashDue: ifAny(shown.cash_to_collect),
    isQuestion: about === "question",
    // A day that has passed is no longer a promise.
    day: deliveryDay && deliveryDay >= havanaDay(services.now()) ? deliveryDay : undefined,
    move: about === "day" ? { reason: order.lastMove?.reason } : undefined,
  };

  const other = beneficiary?.phone === buyer?.phone ? null : beneficiary;
  if (to === "recipient" && other) return messageToRecipient(await chatWith(services, other), news);
  return messageToBuyer(await chatWith(services, buyer), {
    ...news,
    language,
    url: services.config.publicUrl + orderPath(order),
    recipient: other?.name,
    address: [order.address, order.municipality].filter(Boolean).join(", "),
    lines: shown.products.map((line) => ({ goods: showLine(line), total: line.calculatedPriceFormatted })),
    hasEstimate: shown.products.some((line) => line.is_estimate),
    discount: ifAny(order.discount),
    shipping: ifAny(order.shipping),
    total: shown.totalFormatted,
    due: ifAny(shown.due),
    refundDue: ifAny(shown.refundDue),
    isTransferReported: order.reportedTransfer !== null,
  });
}
