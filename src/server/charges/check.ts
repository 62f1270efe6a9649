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
    // Whatever went wrong, this charge must not hold up the others.
    if (error instanceof GatewayFailure)
      services.log.warn({ order: order.reference, cause: error.message }, "could not check a payment");
    else services.log.error({ order: order.reference, err: error }, "could not record a payment");
    return false;
  }
}

async function check(services: Services, charge: ChargeRow): Promise<boolean> {
  const live = await withGateway(services, charge);
  const hasAnswered = live !== null && (await askGateway(services, live));
  const now = services.now();
  // Some gateways call a dead link pending for ever. The buyer must be able to get a new one.
  if (live && charge.expiresAt && charge.expiresAt <= now)
    await settleCharge(services, live, { state: "failed" });
  await services.db
    .update(charges)
    .set({ checkAt: isWatchOver(charge, now, hasAnswered) ? null : nextCheck(charge, now) })
    .where(and(eq(charges.id, charge.id), isNotNull(charges.checkAt)));
  return hasAnswered;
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

/**
 * Asks now about each of an order's tries, and says whether every gateway answered.
 * One at a time, so that two of them are never both captured.
 */
export async function checkOrderCharges(services: Services, orderId: number): Promise<boolean> {
  const answers: boolean[] = [];
  for (const charge of await watched(services, eq(charges.orderId, orderId)))
    answers.push(await check(services, charge));
  return answers.every(Boolean);
}
