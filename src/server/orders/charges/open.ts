import { randomInt } from "node:crypto";
import { and, desc, eq } from "drizzle-orm";
import { takeNotice } from "#contract/payments.ts";
import { balanceDue } from "#domain/orders/balance.ts";
import { DAY } from "#domain/time/durations.ts";
import { type Gateway, GatewayFailure, type StartedCharge } from "#server/gateways/gateway.ts";
import { type Db, onlyRow } from "#server/platform/database/database.ts";
import type { Services } from "#server/platform/services/services.ts";
import { hashToken, newToken } from "#server/platform/tokens.ts";
import { paymentMessages } from "#server/terms/payment-forms/messages.ts";
import type { OrderRow } from "../records/tables.ts";
import { returnPathOf } from "./gateway-return.ts";
import { nextCheck } from "./schedule.ts";
import { type ChargeRow, charges } from "./tables.ts";

/** For an order that has no deadline of its own. */
const CHARGE_LIFETIME = DAY;

/** By the order's link token. A repeat that arrives while the gateway is still answering shares its answer. */
const opening = new Map<string, Promise<ChargeRow>>();

/** The last try with the order's present form. */
export async function latestCharge(db: Db, order: OrderRow): Promise<ChargeRow | undefined> {
  const ofThisForm = and(eq(charges.orderId, order.id), eq(charges.paymentFormId, order.paymentFormId));
  return (await db.select().from(charges).where(ofThisForm).orderBy(desc(charges.id)).limit(1))[0];
}

/** Whether paying the charge would settle the order. */
export function isOpen(charge: ChargeRow | undefined, order: OrderRow): charge is ChargeRow & StartedCharge {
  return charge?.state === "pending" && charge.amount === balanceDue(order);
}

/** The order's open charge, or a new one. A failing gateway leaves it unstarted. Not for use inside a transaction. */
export function openCharge(services: Services, order: OrderRow, gateway: Gateway): Promise<ChargeRow> {
  const key = `${order.linkToken} ${order.paymentFormId}`;
  const work =
    opening.get(key) ??
    latestCharge(services.db, order)
      .then((latest) => (isOpen(latest, order) ? latest : startCharge(services, order, gateway)))
      .finally(() => opening.delete(key));
  opening.set(key, work);
  return work;
}

async function startCharge(services: Services, order: OrderRow, gateway: Gateway): Promise<ChargeRow> {
  const { db, config } = services;
  const now = services.now();
  const secret = newToken();
  const asked = {
    // Random, so that a restored backup never repeats an id that the gateway has seen.
    externalId: String(randomInt(10 ** 11, 10 ** 12)),
    amount: balanceDue(order),
    currency: order.currency.short_name,
    expiresAt: order.expiresAt ?? new Date(now.getTime() + CHARGE_LIFETIME),
  };
  const row = {
    ...asked,
    orderId: order.id,
    paymentFormId: order.paymentFormId,
    noticeKey: hashToken(secret),
  };
  const charge = onlyRow(
    await db
      .insert(charges)
      .values({ ...row, state: "unstarted", createdAt: now })
      .returning(),
  );

  try {
    const started = await gateway.start({
      ...asked,
      description: paymentMessages.order(order.reference)[order.language],
      language: order.language,
      returnUrl: config.publicUrl + returnPathOf(order),
      noticeUrl: config.publicUrl + takeNotice.path.replace("{secret}", secret),
    });
    const pending = { ...started, state: "pending" as const, checkAt: nextCheck(charge, now) };
    return onlyRow(await db.update(charges).set(pending).where(eq(charges.id, charge.id)).returning());
  } catch (error) {
    if (!(error instanceof GatewayFailure)) throw error;
    services.log.warn({ order: order.reference, cause: error.message }, "could not start a payment");
    return charge;
  }
}
