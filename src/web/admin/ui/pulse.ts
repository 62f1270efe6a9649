import { type Context, createContext, use, useEffect, useMemo, useState } from "react";
import type { Pulse } from "#contract/admin/pulse.ts";
import { PULSE_EVERY } from "#domain/store/limits.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { usePolling } from "./use-polling.ts";

export interface FollowedPulse {
  /** The latest that the page has heard. Null for someone who is not of the team. */
  pulse: Pulse | null;
  /** Why the page may be out of date. */
  fault?: "connection" | "session";
  /** For a screen whose data came with a pulse. */
  report(pulse: Pulse): void;
}

export const PulseContext: Context<FollowedPulse> = createContext<FollowedPulse>({
  pulse: null,
  report() {},
});

/** A store that promises no day sees nothing of them. */
export function useHasDays(): boolean {
  return use(PulseContext).pulse?.has_days ?? false;
}

export async function getPulse(api: ApiClient): Promise<Pulse | ApiError> {
  const reply = await attempt(api.get<{ data: Pulse }>("/api/admin/pulse"));
  return reply instanceof ApiError ? reply : reply.data;
}

/** The layout's one poll, which the menu, the title and each live screen read. */
export function useFollowedPulse(first: Pulse | null): FollowedPulse {
  const [heard, setHeard] = useState<Omit<FollowedPulse, "report">>({ pulse: first });
  const [loaded, setLoaded] = useState(first);
  if (loaded !== first) {
    setLoaded(first);
    setHeard({ pulse: first });
  }
  usePolling(
    async () => {
      const pulse = await getPulse(browserApi);
      if (!(pulse instanceof ApiError)) setHeard({ pulse });
      else
        setHeard((old) => ({ ...old, fault: [401, 403].includes(pulse.status) ? "session" : "connection" }));
      return !(pulse instanceof ApiError);
    },
    heard.pulse && heard.fault !== "session" ? PULSE_EVERY : undefined,
  );
  useEffect(() => {
    const onOffline = (): void => setHeard((old) => ({ fault: "connection", ...old }));
    addEventListener("offline", onOffline);
    return () => removeEventListener("offline", onOffline);
  }, []);
  return useMemo(() => ({ ...heard, report: (pulse) => setHeard({ pulse }) }), [heard]);
}
