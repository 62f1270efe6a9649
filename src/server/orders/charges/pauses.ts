import { and, eq, gt, inArray, sql } from "drizzle-orm";
import type { PaymentKind } from "#domain/orders/payment-kinds.ts";
import { MINUTE } from "#domain/time/durations.ts";
import type { Services } from "#server/platform/services/services.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { endOfPause } from "./schedule.ts";
import { type ChargeRow, gatewayPauses } from "./tables.ts";

/** How long after a pause a gateway is still asked one thing at a time. */
const TURNS_AFTER_PAUSE = 10 * MINUTE;

/** The end of each gateway's queue in this process. */
const lastInQueue = new Map<PaymentKind, Promise<unknown>>();

/** Undefined when the gateway may be asked now. */
export async function pausedUntil({ db, now }: Services, kind: PaymentKind): Promise<Date | undefined> {
  const isPaused = and(eq(gatewayPauses.kind, kind), gt(gatewayPauses.endsAt, now()));
  return (await db.select().from(gatewayPauses).where(isPaused))[0]?.endsAt;
}

/** Of several refusals at once, the longest pause holds. */
export async function pauseGateway(
  { db, now }: Services,
  kind: PaymentKind,
  retryAfter: string | undefined,
): Promise<void> {
  await db
    .insert(gatewayPauses)
    .values({ kind, endsAt: endOfPause(retryAfter, now()) })
    .onConflictDoUpdate({
      target: gatewayPauses.kind,
      set: { endsAt: sql`greatest(${gatewayPauses.endsAt}, excluded.ends_at)` },
    });
}

/**
 * Runs `ask` at once, or in its turn if a gateway of these charges has lately asked for a pause. An answer can
 * take several calls, and many begun together would use up the gateway's allowance before any had ended.
 */
export async function inTurn<Result>(
  { db, now }: Services,
  asked: ChargeRow[],
  ask: () => Promise<Result>,
): Promise<Result> {
  const formIds = asked.map(({ paymentFormId }) => paymentFormId);
  const isRecent = gt(gatewayPauses.endsAt, new Date(now().getTime() - TURNS_AFTER_PAUSE));
  const [strained] = await db
    .select({ kind: gatewayPauses.kind })
    .from(gatewayPauses)
    .innerJoin(paymentForms, eq(paymentForms.kind, gatewayPauses.kind))
    .where(and(inArray(paymentForms.id, formIds), isRecent));
  if (!strained) return ask();
  const turn = (lastInQueue.get(strained.kind) ?? Promise.resolve()).then(ask, ask);
  lastInQueue.set(strained.kind, turn);
  return turn;
}
