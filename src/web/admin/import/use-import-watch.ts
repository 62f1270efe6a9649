import { useEffect, useEffectEvent, useState } from "react";
import { useRevalidator } from "react-router";
import type { ProductImport } from "#contract/admin/imports.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { isConnectionFault } from "../connection-faults.ts";
import { getImport } from "./api.ts";

const WAITS: Partial<Record<ProductImport["state"], number>> = {
  reading: 700,
  importing: 700,
  fetching: 2500,
};

interface Watch {
  progress: ProductImport["progress"];
  isOffline: boolean;
}

/** Follows a job's progress, and loads the screen again when there is more to show. A hidden page asks nothing. */
export function useImportWatch({ id, state, progress, summary }: ProductImport): Watch {
  const { revalidate } = useRevalidator();
  const [seen, setSeen] = useState<Watch & { state: string }>();
  const ask = useEffectEvent(async () => {
    const reply = await attempt(getImport(browserApi, id));
    if (isConnectionFault(reply))
      return setSeen({ state, progress: seen?.progress ?? progress, isOffline: true });
    if (reply instanceof ApiError || reply.data.state !== state) return revalidate();
    setSeen({ state, progress: reply.data.progress, isOffline: false });
    if (reply.data.summary?.pictures.waiting !== summary?.pictures.waiting) await revalidate();
  });

  useEffect(() => {
    const wait = WAITS[state];
    if (!wait) return;
    let isWatching = true;
    let timer = setTimeout(async function askAgain() {
      if (!document.hidden) await ask();
      if (isWatching) timer = setTimeout(askAgain, wait);
    }, wait);
    return () => {
      isWatching = false;
      clearTimeout(timer);
      setSeen(undefined);
    };
  }, [state]);

  return seen?.state === state ? seen : { progress, isOffline: false };
}
