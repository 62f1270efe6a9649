import { and, eq, gt, inArray, sql } from "drizzle-orm";
import type { PaymentKind } from "#domain/orders/payment-kinds.ts";
import { DAY, MINUTE, SECOND } from "#domain/time/durations.ts";
import type { Services } from "#server/platform/services/services.ts";
import { paymentForms } from "#server/terms/payment-forms/tables.ts";
import { type ChargeRow, gatewayPauses } from "./tables.ts";

const SHORTEST_WAIT = 5 * SECOND;
/** A gateway may take days to report a payment that was made at the last moment. */
const TIME_TO_REPORT = 7 * DAY;
/** Well past the watch of any gateway that answers. */
const GIVEN_UP_AFTER = 75 * DAY;
const USUAL_PAUSE = MINUTE;
/** One absurd header must not keep the store from ever asking again. */
const LONGEST_PAUSE = DAY;

interface Dated {
  createdAt: Date;
  expiresAt: Date | null;
}

function sinceExpiry({ createdAt, expiresAt }: Dated, now: Date): number {
  return now.getTime() - (expiresAt ?? createdAt).getTime();
}

/** After a tenth of the charge's age: often while the buyer is waiting, and seldom later. */
export function nextCheck({ createdAt }: Dated, now: Date): Date {
  return new Date(now.getTime() + Math.max(SHORTEST_WAIT, (now.getTime() - createdAt.getTime()) / 10));
}

/** Whether an answer of "not paid" that is given now is final. */
export function isPastPaying(charge: Dated, payableAfterExpiry: number, now: Date): boolean {
  return sinceExpiry(charge, now) > payableAfterExpiry + TIME_TO_REPORT;
}

/** Whether a gateway that gives no answer now is no longer worth asking. */
export function isGivenUp(charge: Dated, now: Date): boolean {
  return sinceExpiry(charge, now) > GIVEN_UP_AFTER;
}

/** When a gateway may be asked again. Retry-After holds a number of seconds or a date. */
function endOfPause(retryAfter: string | undefined, now: Date): Date {
  const asked = Number(retryAfter) * SECOND || Date.parse(retryAfter ?? "") - now.getTime();
  return new Date(now.getTime() + (asked > 0 ? Math.min(asked, LONGEST_PAUSE) : USUAL_PAUSE));
}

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
