import { useEffect, useState } from "react";
import type { Destination } from "#contract/destination.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { getDestination } from "#web/api/destination.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { daysStillOpen, placeInBrowser } from "../../state/chosen-place.ts";
import { useStore } from "../../state/store-data.ts";

/** A day may fill or close while a visit goes on. */
const TRUSTED_MS = 10 * MINUTE;

/** The store's last answer since this frame came. */
let latest: { frame: unknown; at: number; place: string; data: Destination | null } | undefined;

/** The frame's destination, kept up to date, with its next day. Of another place, only the name is known offline. */
export function useDestination(): { destination: Destination | null | undefined; day: string | undefined } {
  const store = useStore();
  const [, redraw] = useState<unknown>();
  const isLive = useHydrated() && store.destination !== undefined;
  const now = isLive ? Date.now() : 0;
  const framed = { frame: store, at: now, place: store.destination?.place ?? "", data: store.destination };
  if (isLive && latest?.frame !== store) latest = { ...framed, data: framed.data ?? null };
  const known = (isLive && latest) || framed;
  const place = isLive ? placeInBrowser(store.user?.id) : known.place;
  const destination = place === known.place ? known.data : place ? { place } : null;
  const offer = destination?.offer;
  const next = offer && daysStillOpen(offer, now)?.[0];
  const isStale =
    place && (place !== known.place || next !== offer?.days?.[0] || now - known.at > TRUSTED_MS);

  useEffect(() => {
    if (!isStale) return;
    getDestination(browserApi).then(
      ({ data }) => {
        latest = { frame: store, at: Date.now(), place, data };
        redraw(latest);
      },
      () => {},
    );
  }, [isStale, place, store]);

  // Back may wake this page as it was left, and a phone may have slept past the cut-off.
  useEffect(() => {
    document.addEventListener("visibilitychange", redraw);
    return () => document.removeEventListener("visibilitychange", redraw);
  }, []);

  return { destination, day: next?.day };
}
