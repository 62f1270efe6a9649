import { useEffect, useEffectEvent } from "react";
import { useRevalidator } from "react-router";
import type { PaymentProgress } from "#contract/payments.ts";
import { MINUTE } from "#domain/durations.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { getPaymentProgress } from "#web/api/order-link.ts";

const FIRST_WAIT = 2000;
const LONGEST_WAIT = MINUTE;
const SLOWDOWN = 1.25;

export function isOpen(status: PaymentProgress["status"]): boolean {
  return status !== "paid" && status !== "cancelled" && status !== "on_delivery";
}

/**
 * Loads the page's data again when the payment moves. Each question is a few bytes, they thin out with time,
 * and a hidden page asks none. Coming back from the payment app asks at once.
 */
export function usePaymentWatch(token: string, { status, paid }: PaymentProgress): void {
  const { revalidate } = useRevalidator();
  const ask = useEffectEvent(async () => {
    const now = await attempt(getPaymentProgress(browserApi, token));
    // With the session over, the page's loader leads to the login.
    const hasMoved =
      now instanceof ApiError ? now.status === 401 : now.status !== status || now.paid !== paid;
    if (hasMoved) await revalidate();
  });

  useEffect(() => {
    if (!isOpen(status)) return;
    const watching = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;

    function askAfter(wait: number): void {
      clearTimeout(timer);
      if (document.hidden || watching.signal.aborted) return;
      const nextWait = Math.min(Math.max(wait * SLOWDOWN, FIRST_WAIT), LONGEST_WAIT);
      timer = setTimeout(() => ask().then(() => askAfter(nextWait)), wait);
    }

    askAfter(FIRST_WAIT);
    document.addEventListener("visibilitychange", () => askAfter(0), { signal: watching.signal });
    return () => {
      watching.abort();
      clearTimeout(timer);
    };
  }, [status]);
}
