import { and, eq, isNotNull, lte, type SQL } from "drizzle-orm";
import { balanceDue } from "#domain/balance.ts";
import { GatewayFailure } from "../gateways/gateway.ts";
import { orders } from "../orders/tables.ts";
import { onlyRow } from "../platform/database/database.ts";
import type { Services } from "../services.ts";
import { isWatchOver, nextCheck } from "./schedule.ts";
import { type LiveCharge, settleCharge, withGateway } from "./settle.ts";
import { type ChargeRow, charges } from "./tables.ts";

/** As many as are asked about at once. A gateway that hangs then delays the others by one time-out. */
const BATCH = 20;

/** Asks the gateway and settles its answer. False when it gave none. */
export async function askGateway(services: Services, charge: LiveCharge): Promise<boolean> {
  const order = onlyRow(await services.db.select().from(orders).where(eq(orders.id, charge.orderId)));
  try {
    // Money that the order no longer needs is left with the buyer, where the gateway allows it.
    const status = await charge.gateway.check(charge, { mayCapture: balanceDue(order) >= charge.amount });
    await settleCharge(services, charge, status);
    return true;
  } catch (error) {
    if (!(error instanceof GatewayFailure)) throw error;
    services.log.warn({ order: order.reference, cause: error.message }, "could not check a payment");
    return false;
  }
}

async function check(services: Services, charge: ChargeRow): Promise<void> {
  const live = await withGateway(services, charge);
  const hasAnswered = live !== null && (await askGateway(services, live));
  const now = services.now();
  await services.db
    .update(charges)
    .set({ checkAt: isWatchOver(charge, now, hasAnswered) ? null : nextCheck(charge, now) })
    .where(and(eq(charges.id, charge.id), isNotNull(charges.checkAt)));
}

function watched(services: Services, which: SQL): Promise<ChargeRow[]> {
  const rows = services.db.select().from(charges);
  return rows
    .where(and(which, isNotNull(charges.checkAt)))
    .orderBy(charges.checkAt)
    .limit(BATCH);
}

/** A recurring job: with it, a lost notice loses no money. */
export async function pollCharges(services: Services): Promise<void> {
  const due = await watched(services, lte(charges.checkAt, services.now()));
  await Promise.all(due.map((charge) => check(services, charge)));
}

/** Asks now about each of an order's tries. One at a time, so that two of them are never both captured. */
export async function checkOrderCharges(services: Services, orderId: number): Promise<void> {
  for (const charge of await watched(services, eq(charges.orderId, orderId))) await check(services, charge);
}
