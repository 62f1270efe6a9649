import { useSyncExternalStore } from "react";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { setWish } from "#web/api/wishlist.ts";
import { useStore } from "./store-data.ts";

interface Wishes {
  /** The server's last answer. */
  ids: number[];
  /** The latest unanswered tap on each product, shown meanwhile. */
  taps: Map<number, { isWished: boolean }>;
}

/** Keyed by the ids that the layout loaded, so a login or a logout, which loads others, starts afresh. */
const live = new WeakMap<number[], Wishes>();
const listeners = new Set<() => void>();
/** Calls run one at a time, so that quick taps reach the server in their order. */
let calls: Promise<unknown> = Promise.resolve();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function publish(): void {
  for (const listener of listeners) listener();
}

function wishesSince(loaded: number[]): Wishes {
  const wishes = live.get(loaded) ?? { ids: loaded, taps: new Map() };
  live.set(loaded, wishes);
  return wishes;
}

export function useIsWished(productId: number): boolean {
  const loaded = useStore().wishedIds;
  const isWishedNow = (): boolean => {
    const { ids, taps } = wishesSince(loaded);
    return taps.get(productId)?.isWished ?? ids.includes(productId);
  };
  return useSyncExternalStore(subscribe, isWishedNow, () => loaded.includes(productId));
}

/** The change shows at once. A failure undoes it, and is returned. */
export async function changeWish(
  loaded: number[],
  productId: number,
  isWished: boolean,
): Promise<ApiError | undefined> {
  const wishes = wishesSince(loaded);
  const tap = { isWished };
  wishes.taps.set(productId, tap);
  publish();

  const call = calls.then(() => attempt(setWish(browserApi, productId, isWished)));
  calls = call;
  const reply = await call;
  if (!(reply instanceof ApiError)) wishes.ids = reply.data;
  if (wishes.taps.get(productId) === tap) wishes.taps.delete(productId);
  publish();
  return reply instanceof ApiError ? reply : undefined;
}

/** For wishes that the server has listed since the layout loaded: another tab or phone may have made them. */
export function noteWishes(loaded: number[], productIds: number[]): void {
  const wishes = wishesSince(loaded);
  wishes.ids = [...new Set([...wishes.ids, ...productIds])];
  publish();
}

export function wishesSent(): Promise<unknown> {
  return calls;
}
