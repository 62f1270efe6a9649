import { useEffect, useEffectEvent } from "react";
import { MINUTE } from "#domain/time/durations.ts";

const LONGEST_WAIT = 3 * MINUTE;

/**
 * Calls `ask` after each `wait`, while the page is visible and has a connection, and at once when that is so again.
 * Each failure, which `ask` tells with false, doubles the wait. With no `wait`, nothing is asked.
 */
export function usePolling(ask: () => Promise<boolean>, wait: number | undefined): void {
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    if (!wait) return;
    const polling = new AbortController();
    const { signal } = polling;
    let next = wait;
    let isAsking = false;
    const poll = async (): Promise<void> => {
      clearTimeout(timer);
      if (isAsking || document.hidden || !navigator.onLine) return;
      isAsking = true;
      next = (await askNow()) ? wait : Math.min(next * 2, LONGEST_WAIT);
      isAsking = false;
      if (!signal.aborted) timer = setTimeout(poll, next);
    };
    let timer = setTimeout(poll, wait);
    document.addEventListener("visibilitychange", poll, { signal });
    addEventListener("online", poll, { signal });
    return () => {
      polling.abort();
      clearTimeout(timer);
    };
  }, [wait]);
}
