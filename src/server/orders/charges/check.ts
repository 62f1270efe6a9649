import { and, eq, inArray, isNotNull, lte } from "drizzle-orm";
import { balanceDue } from "#domain/orders/balance.ts";
import type { PaymentKind } from "#domain/orders/payment-kinds.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { currentTerms } from "#server/catalog/shelf/snapshot.ts";
import {
  type ChargeStatus,
  type Gateway,
  GatewayFailure,
  GatewayThrottled,
} from "#server/gateways/gateway.ts";
import { onlyRow } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { gatewayOf, paymentFormOf } from "#server/terms/payment-forms/forms.ts";
import { atFaceValue } from "../ledger/entries.ts";
import { recordPayments } from "../payments/record.ts";
import { orders } from "../records/tables.ts";
import { lockOrder } from "../records/write.ts";
import { inTurn, isGivenUp, isPastPaying, nextCheck, pausedUntil, pauseGateway } from "./schedule.ts";
import { type ChargeRow, charges } from "./tables.ts";

/** A charge that its gateway knows of, with that gateway. */
export interface LiveCharge extends ChargeRow {
  gatewayId: string;
  gateway: Gateway;
  method: PaymentKind;
}

/** A form that is no longer offered still settles its charges, as long as it has its credentials. */
export async function withGateway(services: Services, charge: ChargeRow): Promise<LiveCharge | null> {
  const form = await paymentFormOf(services.db, charge);
  const gateway = gatewayOf(services, form, await currentTerms(services));
  const { gatewayId } = charge;
  return gateway && gatewayId !== null ? { ...charge, gatewayId, gateway, method: form.kind } : null;
}

/** Takes in what the gateway has vouched for. A status may come any number of times, in any order. */
export async function settleCharge(
  services: Services,
  charge: LiveCharge,
  status: ChargeStatus,
): Promise<void> {
  const thisCharge = eq(charges.id, charge.id);
  if (status.state === "failed") {
    // The charge is still watched: a failure does not close a gateway's page.
    await services.db
      .update(charges)
      .set({ state: "failed" })
      .where(and(thisCharge, eq(charges.state, "pending")));
  }
  if (status.state !== "paid") return;

  await services.db.transaction(async (tx) => {
    for (const { id, amount, currency } of status.receipts.filter((receipt) => receipt.amount > 0)) {
      const money = { amount, currency, method: charge.method, receipt: id, recordedBy: null };
      const order = await lockOrder(tx, charge.orderId);
      await recordPayments(tx, services, order, [atFaceValue(order, money)]);
    }
    await tx.update(charges).set({ state: "paid", checkAt: null }).where(thisCharge);
  });
}

/** How many charges are asked about at once. A gateway that hangs then delays the others by one time-out. */
const BATCH = 20;
/** How long other processes leave a charge to the one that is asking about it. */
const CLAIM_MS = MINUTE;

/** Whether the gateway told how a charge stands. A "throttled" gateway is up, and said to ask later. */
export type Hearing = "answered" | "silent" | "throttled";

/** Asks the gateway, unless it has asked for a pause, and settles its answer. */
export async function askGateway(services: Services, charge: LiveCharge): Promise<Hearing> {
  if (await pausedUntil(services, charge.method)) return "throttled";
  const order = onlyRow(await services.db.select().from(orders).where(eq(orders.id, charge.orderId)));
  try {
    // Money that the order no longer needs is left with the buyer, where the gateway allows it.
    const status = await charge.gateway.check(charge, { mayCapture: balanceDue(order) >= charge.amount });
    await settleCharge(services, charge, status);
    return "answered";
  } catch (error) {
    // Whatever went wrong, this charge must not hold up the others.
    if (error instanceof GatewayFailure)
      services.log.warn({ order: order.reference, cause: error.message }, "could not check a payment");
    else services.log.error({ order: order.reference, err: error }, "could not record a payment");
    if (!(error instanceof GatewayThrottled)) return "silent";
    await pauseGateway(services, charge.method, error.retryAfter);
    return "throttled";
  }
}

async function checkAgainAt({ db }: Services, charge: ChargeRow, checkAt: Date | null): Promise<void> {
  await db
    .update(charges)
    .set({ checkAt })
    .where(and(eq(charges.id, charge.id), isNotNull(charges.checkAt)));
}

async function check(services: Services, charge: ChargeRow): Promise<Hearing> {
  const live = await withGateway(services, charge);
  const hearing = live ? await askGateway(services, live) : "silent";
  const now = services.now();
  if (live && hearing === "throttled") {
    await checkAgainAt(services, charge, (await pausedUntil(services, live.method)) ?? now);
    return hearing;
  }
  // Some gateways call a dead link pending for ever. The buyer must be able to get a new one.
  if (live && charge.expiresAt && charge.expiresAt <= now)
    await settleCharge(services, live, { state: "failed" });
  const isOver =
    live && hearing === "answered"
      ? isPastPaying(charge, live.gateway.payableAfterExpiry, now)
      : isGivenUp(charge, now);
  await checkAgainAt(services, charge, isOver ? null : nextCheck(charge, now));
  return hearing;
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

/** A recurring job, so that a lost notice loses no money. */
export async function pollCharges(services: Services): Promise<void> {
  const due = await claimDue(services);
  await Promise.all(due.map((charge) => inTurn(services, [charge], () => check(services, charge))));
}

/**
 * Asks now about each of an order's tries, and gives "answered" only if every gateway did.
 * One at a time, so that two charges are never both captured.
 */
export async function askAboutOrder(services: Services, orderId: number): Promise<Hearing> {
  const hearings = new Set<Hearing>();
  const watched = await services.db
    .select()
    .from(charges)
    .where(and(eq(charges.orderId, orderId), isNotNull(charges.checkAt)))
    .orderBy(charges.checkAt)
    .limit(BATCH);
  await inTurn(services, watched, async () => {
    for (const charge of watched) hearings.add(await check(services, charge));
  });
  if (hearings.has("throttled")) return "throttled";
  return hearings.has("silent") ? "silent" : "answered";
}
