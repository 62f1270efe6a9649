import { type ReactNode, use, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useNavigation } from "react-router";
import type { Pulse } from "#contract/admin/pulse.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { type ApiClient, ApiError, attempt } from "#web/api/client.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import styles from "./live.module.css";
import { PulseContext } from "./pulse.ts";

/** A screen that brings itself up to date. */

/** How long after a touch the screen stays as it is, in milliseconds. */
const HANDS_OFF = 1000;
/** Longer than it takes to see that a row has moved, and to hold back a tap. */
const SETTLING = 700;

const WORK_IN_HAND = "dialog[open], main [type=checkbox]:checked:not([data-kept]), main [data-edited]";

/** Whether the person is in the middle of something that new data would disturb. */
function useIsBusy(): () => boolean {
  const touchedAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    const listening = new AbortController();
    const note = (): void => {
      touchedAt.current = performance.now();
    };
    for (const event of ["pointerdown", "touchmove", "wheel", "keydown"])
      addEventListener(event, note, { signal: listening.signal, passive: true });
    return () => listening.abort();
  }, []);
  return () =>
    performance.now() - touchedAt.current < HANDS_OFF || document.querySelector(WORK_IN_HAND) !== null;
}

/**
 * The loader's data, read again whenever the pulse has moved past it. The router is not asked, since it would show
 * an error in the screen's place if the connection dropped. A read that fails is tried again at the next poll.
 * `isOutdated` gives other reasons to read it.
 */
export function useLive<Data extends { pulse: Pulse }>(
  loaded: Data,
  read: (api: ApiClient) => Promise<Data>,
  isOutdated?: (data: Data) => boolean,
): Data {
  const { pulse, report } = use(PulseContext);
  const [newer, setNewer] = useState<{ than: Data; data: Data }>();
  const data = newer?.than === loaded ? newer.data : loaded;
  const isAskedFor = isOutdated?.(data) ?? false;
  const isOld = pulse !== null && (pulse.stamp !== data.pulse.stamp || isAskedFor);
  const isBehind = useNavigation().state === "idle" && isOld;
  const isBusy = useEffectEvent(useIsBusy());
  const readAgain = useEffectEvent(() => attempt(read(browserApi)));
  const reportOwn = useEffectEvent(report);
  useLayoutEffect(() => reportOwn(data.pulse), [data]);

  // Each poll gives a new `pulse`, even with the same stamp.
  useEffect(() => {
    if (!isBehind) return;
    let isWanted = true;
    const whenFree = async (): Promise<boolean> => {
      do await new Promise((resume) => setTimeout(resume, 100));
      while (isWanted && isBusy());
      return isWanted;
    };
    void (async () => {
      const fresh = (await whenFree()) && (await readAgain());
      if (fresh && !(fresh instanceof ApiError) && (await whenFree()))
        setNewer({ than: loaded, data: fresh });
    })();
    return () => {
      isWanted = false;
    };
  }, [isBehind, pulse, loaded, isAskedFor]);
  return data;
}

/**
 * A class that takes no taps, for a moment after a row has moved or its button has changed. `rows` names what stands
 * in each place. A row added at the end moves nothing. `isSudden` is for what appears under a finger.
 */
export function useSettling(rows: string[], isSudden = false): string {
  const layout = rows.map((row) => `${row};`).join("");
  const [seen, setSeen] = useState({ layout, isSettling: isSudden });
  if (seen.layout !== layout)
    setSeen({ layout, isSettling: seen.isSettling || !layout.startsWith(seen.layout) });
  useEffect(() => {
    if (!seen.isSettling) return;
    const timer = setTimeout(() => setSeen({ ...seen, isSettling: false }), SETTLING);
    return () => clearTimeout(timer);
  }, [seen]);
  return seen.isSettling ? `${styles.settling}` : "";
}

/** Says that the screen has stopped updating. It floats, so that it moves no row. */
export function StaleMark(): ReactNode {
  const o = useAdminTexts().stale;
  const { fault } = use(PulseContext);
  return (
    fault && (
      <p className={styles.stale} role="status">
        {o[fault]} {fault === "session" && <a href={location.pathname + location.search}>{o.reload}</a>}
      </p>
    )
  );
}
