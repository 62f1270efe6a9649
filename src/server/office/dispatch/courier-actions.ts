import { eq } from "drizzle-orm";
import type { CashInput } from "#contract/admin/dispatch.ts";
import type { CollectionInput, Tendered } from "#contract/admin/tenders.ts";
import { formatTotal } from "#domain/money/money.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import type { OrderState } from "#domain/orders/order-states.ts";
import { havanaDay } from "#domain/time/havana-time.ts";
import { recordByHand } from "#server/orders/payments/by-hand.ts";
import { collect } from "#server/orders/payments/collect.ts";
import { type HistoryRow, type OrderRow, orders } from "#server/orders/records/tables.ts";
import { lockOrder } from "#server/orders/records/write.ts";
import { stepBack } from "#server/orders/states/step-back.ts";
import { moveOrder } from "#server/orders/states/team-actions.ts";
import { readHistory } from "#server/orders/views/parts.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { fieldRefusal, Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import { dispatchMessages } from "./messages.ts";

type Progress = Pick<OrderRow, "state" | "paid">;

/** To a courier, someone else's order is one that does not exist. */
async function changeDelivery(
  tx: Db,
  { user }: TeamAuthor,
  id: number,
  work: (order: OrderRow) => Promise<void>,
): Promise<Progress> {
  const [order] = await tx.select().from(orders).where(eq(orders.id, id)).for("no key update");
  const isOwn = order?.courierId === user.id && order.state !== "pending";
  if (!order || (user.role === "courier" && !isOwn)) throw new Refusal(404, dispatchMessages.notOwn);
  await work(order);
  const { state, paid } = await lockOrder(tx, id);
  return { state, paid };
}

export function advanceDelivery(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  id: number,
  { state, expected_history }: { state: OrderState; expected_history?: number },
): Promise<Progress> {
  return changeDelivery(tx, author, id, (order) =>
    moveOrder(tx, services, author, order, state, expected_history),
  );
}

/** The steps that a courier takes. An earlier day's delivery has left their sheet. */
export function isCouriersStep({ state, createdAt }: HistoryRow, now: Date): boolean {
  return state === "out_for_delivery" || (state === "delivered" && havanaDay(createdAt) === havanaDay(now));
}

export function takeBackDelivery(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  id: number,
  seen: number,
): Promise<Progress> {
  return changeDelivery(tx, author, id, async (order) => {
    const step = (await readHistory(tx, [id]))(id)[seen - 1];
    if (step && !isCouriersStep(step, author.at)) throw new Refusal(409, dispatchMessages.notTheirStep);
    await stepBack(tx, services, author, order, seen);
  });
}

export function collectCash(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  id: number,
  cash: CashInput,
): Promise<Progress> {
  return changeDelivery(tx, author, id, (order) => {
    if ((cash.currency ?? order.currency.short_name) !== order.currency.short_name) {
      const tenders = [{ ...cash, method: "cash" as const }];
      return collect(tx, services, author, order, { tenders, expected_paid: cash.expected_paid }, () => "");
    }
    // A courier cannot undo a mistaken tap.
    const due = balanceDue(order);
    if (cash.expected_paid === order.paid && cash.amount > due)
      throw fieldRefusal("amount", dispatchMessages.moreThanDue(formatTotal(due, order.currency)));
    return recordByHand(tx, services, author, order, { ...cash, kind: "payment", method: "cash" });
  });
}

/** A courier cannot see the bank, so their transfer must name what the owner can look for there. */
export function requireReceipts({ user }: TeamAuthor, { tenders }: Tendered): void {
  const unnamed = tenders.findIndex((tender) => tender.method === "transfer" && !tender.receipt);
  if (user.role === "courier" && unnamed >= 0)
    throw fieldRefusal(`tenders.${unnamed}.receipt`, dispatchMessages.receiptNeeded);
}

export function collectAtDoor(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  id: number,
  input: CollectionInput,
): Promise<Progress> {
  return changeDelivery(tx, author, id, async (order) => {
    requireReceipts(author, input);
    await collect(tx, services, author, order, input);
    if (refundDue(await lockOrder(tx, id)) > 0)
      throw fieldRefusal(
        "tenders",
        dispatchMessages.moreThanDue(formatTotal(balanceDue(order), order.currency)),
      );
  });
}
