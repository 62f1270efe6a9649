import { isPaid } from "#domain/orders/balance.ts";
import { isStandingClaim } from "#domain/orders/claims.ts";
import type { OrderState } from "#domain/orders/order-states.ts";
import { isStepBack, standingSteps } from "#domain/orders/order-steps.ts";
import type { Localized } from "#domain/text/language.ts";
import type { TeamAuthor } from "#server/people/change-log/record.ts";
import type { Db } from "#server/platform/database/database.ts";
import { Refusal } from "#server/platform/http/refusal.ts";
import type { Services } from "#server/platform/services/services.ts";
import type { BuyerNews } from "../mail/messages.ts";
import { tellBuyer } from "../mail/tell.ts";
import { readChangedUnits } from "../records/changed-units.ts";
import { readClaims } from "../records/claims.ts";
import { logOrderChange, orderChanges } from "../records/log.ts";
import { orderMessages } from "../records/messages.ts";
import { withdrawDoorPhoto } from "../records/pictures.ts";
import type { ClaimRow, HistoryRow, OrderRow } from "../records/tables.ts";
import { updateOrder } from "../records/write.ts";
import { readHistory, readLines } from "../views/parts.ts";
import { returnOrderTo } from "./transitions.ts";

/** By the state that is taken back. The buyer was told of that state, or has a deadline again. */
const CORRECTIONS: Partial<Record<OrderState, BuyerNews>> = {
  confirmed: "pending_again",
  out_for_delivery: "not_sent",
  delivered: "not_delivered",
};

function obstacle(order: OrderRow, claims: ClaimRow[]): Localized | null {
  if (order.state === "cancelled") return orderMessages.cancelledForGood;
  // Reopened, it could be amended or cancelled, and give back the claimed goods' money a second time.
  if (claims.some(isStandingClaim)) return orderMessages.claimed;
  // The address is gone, or goes once the order is settled.
  if (order.state === "delivered" && order.eraseWhenClosed) return orderMessages.deliveredForGood;
  // Reopened, the order would go out for nothing.
  if (order.state === "delivered" && order.total > 0 && order.waived >= order.total)
    return orderMessages.refundedForGood;
  // Pending, the order would expire with the buyer's money in it.
  if (order.state === "confirmed" && order.paid > 0 && isPaid(order)) return orderMessages.paidStaysConfirmed;
  return null;
}

/** Where a step back would take the order. Null when none is allowed. */
export function previousState(
  order: OrderRow,
  history: HistoryRow[],
  claims: ClaimRow[] = [],
): OrderState | null {
  return obstacle(order, claims)
    ? null
    : (standingSteps(history, ({ state }) => state).at(-2)?.state ?? null);
}

/** Open again, the order could give its goods back to the stock. */
async function requireSameUnits(tx: Db, order: OrderRow): Promise<void> {
  const lines = (await readLines(tx, [order.id]))(order.id);
  const changed = lines.map(await readChangedUnits(tx, lines)).find(Boolean);
  if (changed) throw new Refusal(409, orderMessages.unitChanged(changed.name.es));
}

async function dropProof(tx: Db, order: OrderRow): Promise<void> {
  await updateOrder(tx, order.id, { receivedBy: null });
  await withdrawDoorPhoto(tx, order.id);
}

/** For a locked order. `seen` is the history's length as the author saw it, so a repeat takes no second step. */
export async function stepBack(
  tx: Db,
  services: Services,
  author: TeamAuthor,
  order: OrderRow,
  seen: number,
): Promise<void> {
  const history = (await readHistory(tx, [order.id]))(order.id);
  if (history.length === seen + 1 && isStepBack(history.at(-2)?.state, order.state)) return;
  if (history.length !== seen) throw new Refusal(409, orderMessages.movedMeanwhile(order.state));
  const claims = await readClaims(tx, order.id);
  const state = previousState(order, history, claims);
  if (!state) throw new Refusal(409, obstacle(order, claims) ?? orderMessages.noStepBack);

  if (order.state === "delivered") await requireSameUnits(tx, order);
  if (order.state === "delivered") await dropProof(tx, order);
  const returned = await returnOrderTo(tx, services, order, state, author.user.name);
  const news = CORRECTIONS[order.state];
  if (news) await tellBuyer(tx, services, returned, news);
  await logOrderChange(tx, author, order, orderChanges.stepBack(order.state, state));
}
