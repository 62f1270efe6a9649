import { useEffect, useEffectEvent } from "react";
import type { PaymentProgress } from "#contract/payments.ts";
import { isClosed, type OrderState } from "#domain/orders/order-states.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { getPaymentProgress } from "#web/api/order-link.ts";

const FIRST_WAIT = 2000;
const LONGEST_WAIT = MINUTE;
const SLOWDOWN = 1.25;

export function isOpen(status: PaymentProgress["status"]): boolean {
  return status !== "paid" && status !== "cancelled" && status !== "on_delivery";
}

/** How soon a page first asks. A closed order is asked about only on coming back to its page. */
export type Pace = "quick" | "slow" | "on-return";

export function paceFor(state: OrderState, status: PaymentProgress["status"]): Pace {
  return isClosed(state) ? "on-return" : isOpen(status) ? "quick" : "slow";
}

/**
 * Calls `onMoved` when the order is no longer at `version`. Each question is a few bytes, they thin out with time,
 * and a hidden page asks none. Coming back from the payment app asks at once.
 */
export function usePaymentWatch(
  token: string,
  version: string | undefined,
  pace: Pace,
  onMoved: () => Promise<void>,
): void {
  const ask = useEffectEvent(async () => {
    const now = await attempt(getPaymentProgress(browserApi, token));
    // With the session over, the order's page leads to the login.
    if (now instanceof ApiError ? now.status === 401 : now.version !== version) await onMoved();
  });

  useEffect(() => {
    const watching = new AbortController();
    const firstWait = pace === "quick" ? FIRST_WAIT : LONGEST_WAIT;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function askAfter(wait: number): void {
      clearTimeout(timer);
      if (document.hidden || watching.signal.aborted) return;
      if (wait > 0 && pace === "on-return") return;
      const nextWait = Math.min(Math.max(wait * SLOWDOWN, firstWait), LONGEST_WAIT);
      timer = setTimeout(() => ask().then(() => askAfter(nextWait)), wait);
    }

    askAfter(firstWait);
    document.addEventListener("visibilitychange", () => askAfter(0), { signal: watching.signal });
    return () => {
      watching.abort();
      clearTimeout(timer);
    };
  }, [pace]);
}
