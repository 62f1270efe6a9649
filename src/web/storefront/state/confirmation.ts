import { useSyncExternalStore } from "react";
import { useLocation } from "react-router";
import type { PaymentInfo } from "#contract/payments.ts";
import { readStored, writeStored } from "#web/browser/storage.ts";

/** The navigation state that checkout leaves. */
export interface Confirmation {
  id: number;
  reference: string;
  orderUrl: string;
  /** With its currency. A history entry of an earlier release has none. */
  total?: string;
  isEstimate?: boolean;
  day?: string;
  /** The history cannot be erased at logout, so the state counts only while the storage has the same stamp. */
  stamp: string;
}

const STAMP_KEY = "history-stamp";

const readStamp = (): string => String(readStored("localStorage", STAMP_KEY));

export function currentStamp(): string {
  if (!readStored("localStorage", STAMP_KEY)) writeStored("localStorage", STAMP_KEY, Date.now());
  return readStamp();
}

function watchStamp(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const event of ["storage", "pageshow"])
    addEventListener(event, onChange, { signal: listening.signal });
  return () => listening.abort();
}

/** The state survives a reload, but the server cannot see it: it is null until scripts take over. */
export function useConfirmation<State extends Confirmation>(): State | null {
  const state: State | null = useLocation().state;
  const stamp = useSyncExternalStore(watchStamp, readStamp, () => null);
  return state?.stamp === stamp ? state : null;
}

/** Where to come back to. A page that lives on navigation state gives way to its order's own page. */
export function useAddressHere(): string {
  const { pathname, search } = useLocation();
  return useConfirmation()?.orderUrl ?? pathname + search;
}

/** What checkout leaves for an order that is paid by transfer. */
export interface Instructions extends Confirmation {
  info: PaymentInfo;
}
