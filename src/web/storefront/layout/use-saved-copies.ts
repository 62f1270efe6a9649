import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import { useLocation, useMatches, useRevalidator } from "react-router";
import { describeViewer } from "#domain/store/viewer.ts";
import { isConnectionDown, probeConnection, watchConnection } from "#web/api/connection.ts";
import { workers } from "#web/browser/to-worker.ts";
import { type Copy, FRAME_KEY, pageKey } from "#web/browser/worker-protocol.ts";
import { documentLanguage } from "#web/i18n/language-choice.ts";
import { copyTimes, incomplete, noteShown } from "../parts/loaders/with-saved-copy.ts";
import { useCart } from "../state/cart/use-cart.ts";
import type { CheckoutData } from "../state/checkout/load-checkout.ts";
import { savableCheckout } from "../state/checkout/savable.ts";
import { shown } from "../state/saved-copies/copies.ts";
import { keepRoutes, startWorker } from "../state/saved-copies/keep-files.ts";
import { useStore } from "../state/store-data.ts";
import { prepareForOffline } from "./prepare-offline.ts";

/** The routes whose loader is `withSavedCopy`. No other's data is ever saved. */
const SAVED_ROUTES =
  /^(store|home|home-two|shop|categories|product|page|wishlist|checkout|orders|order|profile|people)$/;

const loadTimes = new WeakMap<object, number>();

function toCopy(routeId: string, key: string, loaded: unknown): Copy[] {
  if (!(loaded instanceof Object) || copyTimes.has(loaded) || incomplete.has(loaded)) return [];
  const savedAt = loadTimes.get(loaded) ?? Date.now();
  loadTimes.set(loaded, savedAt);
  // A copy would go on showing an order that has been paid, or dismissed before the phone changed hands.
  if (routeId === "store") return [{ key: FRAME_KEY, savedAt, data: { ...loaded, open_orders: undefined } }];
  if ("usual" in loaded) return [{ key, savedAt, data: { ...loaded, usual: undefined } }];
  const data = routeId === "checkout" ? savableCheckout(loaded as CheckoutData) : loaded;
  return data ? [{ key, savedAt, data }] : [];
}

/**
 * The layout calls this once. It has each screen saved as it is seen, and replaces a copy with today's data
 * when the connection is back. Gives the time of the copy in view, if one is.
 */
export function useSavedCopies(): number | undefined {
  const { user, currency } = useStore();
  const key = pageKey(useLocation());
  const matches = useMatches();
  const hasCart = useCart().count > 0;
  const { revalidate, state } = useRevalidator();
  const isDown = useSyncExternalStore(watchConnection, isConnectionDown, () => false);
  const copied = matches.filter(({ loaderData }) => copyTimes.has(Object(loaderData)));
  const savedAt = copyTimes.get(Object(copied[copied.length - 1]?.loaderData));

  const save = useEffectEvent(() => {
    const viewer = describeViewer(user?.id, documentLanguage(), currency.short_name);
    const copies = matches
      .filter(({ id }) => SAVED_ROUTES.test(id))
      .flatMap(({ id, loaderData }) => toCopy(id, key, loaderData));
    noteShown({ key, viewer, copyRoutes: copied.map(({ id }) => id) });
    if (copies.length > 0) keepRoutes([...matches.map(({ id }) => id), "cart"], { viewer, copies });
  });

  const prepare = useEffectEvent(() => {
    if (workers()?.controller && !isDown) prepareForOffline(hasCart).catch(() => {});
  });

  useEffect(() => save(), [matches, isDown]);
  useEffect(() => prepare(), [hasCart, isDown]);

  useEffect(() => {
    if (savedAt && !isDown && state === "idle") void revalidate();
  }, [savedAt, isDown, state, revalidate]);

  useEffect(() => {
    const container = workers();
    if (!container) return;
    const listening = new AbortController();
    const { signal } = listening;
    signal.onabort = startWorker();
    const onNewWorker = (): void => {
      // A copy that an earlier release drew has just lost its scripts.
      if (shown.copyRoutes.includes("store")) location.reload();
      save();
      prepare();
    };
    container.addEventListener("controllerchange", onNewWorker, { signal });
    addEventListener("online", probeConnection, { signal });
    void probeConnection();
    return () => listening.abort();
  }, []);

  // A screen that failed to load is no copy, even if the layout's data is.
  const screen = matches[matches.length - 1];
  return screen?.loaderData || screen?.id === "cart" ? savedAt : undefined;
}
