import { and, eq, inArray, isNotNull, lte } from "drizzle-orm";
import { balanceDue } from "#domain/balance.ts";
import { MINUTE } from "#domain/durations.ts";
import { GatewayFailure } from "../gateways/gateway.ts";
import { orders } from "../orders/tables.ts";
import { onlyRow } from "../platform/database/database.ts";
import type { Services } from "../services.ts";
import { isWatchOver, nextCheck } from "./schedule.ts";
import { type LiveCharge, settleCharge, withGateway } from "./settle.ts";
import { type ChargeRow, charges } from "./tables.ts";

/** As many as are asked about at once. A gateway that hangs then delays the others by one time-out. */
const BATCH = 20;
/** How long other processes leave a charge to the one that is asking about it. */
const CLAIM_MS = MINUTE;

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

function claimDue({ db, now }: Services): Promise<ChargeRow[]> {
  const due = db
    .select({ id: charges.id })
    .from(charges)
    .where(lte(charges.checkAt, now()))
    .orderBy(charges.checkAt)
    .limit(BATCH)
    .for("no key update", { skipLocked: true });
  return db
    .update(charges)
    .set({ checkAt: new Date(now().getTime() + CLAIM_MS) })
    .where(inArray(charges.id, due))
    .returning();
}

/** A recurring job: with it, a lost notice loses no money. */
export async function pollCharges(services: Services): Promise<void> {
  const due = await claimDue(services);
  await Promise.all(due.map((charge) => check(services, charge)));
}

/**
 * Asks now about each of an order's tries, and says whether every gateway answered.
 * One at a time, so that two of them are never both captured.
 */
export async function checkOrderCharges(services: Services, orderId: number): Promise<boolean> {
  const answers: boolean[] = [];
  const watched = await services.db
    .select()
    .from(charges)
    .where(and(eq(charges.orderId, orderId), isNotNull(charges.checkAt)))
    .orderBy(charges.checkAt)
    .limit(BATCH);
  for (const charge of watched) answers.push(await check(services, charge));
  return answers.every(Boolean);
}
