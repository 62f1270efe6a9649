import { useLayoutEffect, useMemo, useSyncExternalStore } from "react";
import toast from "react-hot-toast/headless";
import { isConnectionDown, watchConnection } from "#web/api/connection.ts";
import { navigationType } from "#web/browser/navigation-type.ts";
import { type Texts, useTexts } from "#web/i18n/texts.ts";
import { useStore } from "../store-data.ts";
import {
  currentCart,
  followOtherTab,
  type Outcome,
  refreshCart,
  sendPending,
  startCart,
  subscribe,
} from "./cart-store.ts";
import { type CartView, viewCart } from "./cart-view.ts";
import { refusalText } from "./refusal-text.ts";
import { SAVED_CART_KEY } from "./saved-cart.ts";

export function useCart(): CartView {
  const { cart, discount } = useStore();
  const live = useSyncExternalStore(subscribe, currentCart, () => undefined);
  return useMemo(
    () =>
      viewCart(
        live ?? {
          items: cart.data,
          currency: cart.currency,
          pending: [],
          discount,
          isCheckingDiscount: false,
        },
      ),
    [live, cart, discount],
  );
}

/** Successes share one toast, so that filling a cart does not bury the page under them. */
function announce(outcome: Outcome, t: Texts): void {
  const texts = t.cart;
  if (outcome.kind === "unsent") {
    toast(texts.unsent, { id: "cart-unsent" });
  } else if (outcome.refusal) {
    const { status, body } = outcome.refusal;
    if (outcome.kind === "update") console.warn("Failed to update a quantity", outcome.refusal);
    const cause = status === 422 && refusalText(body, t);
    const generic = { add: texts.error, update: texts.updateError, remove: texts.deletedError }[outcome.kind];
    // A combo is refused for one of its parts, and perhaps long after the tap.
    const isUnnamed = cause && outcome.kind === "add" && !cause.includes(outcome.name);
    toast.error(isUnnamed ? `${texts.notAdded(outcome.name)} ${cause}` : cause || generic, {
      id: "cart-error",
    });
  } else {
    toast.dismiss("cart-unsent");
    toast.success({ add: texts.success, update: texts.updated, remove: texts.deleted }[outcome.kind], {
      id: "cart",
    });
  }
}

/** A page that the browser had frozen has missed what other pages saved. */
function catchUp(): void {
  followOtherTab();
  void refreshCart();
}

/** The layout calls this once. It keeps the cart in step with the server and with other tabs. */
export function useCartSync(): void {
  const t = useTexts();
  const { cart, discount } = useStore();

  // A layout effect, so that the cart has started before any screen's own effects use it.
  useLayoutEffect(() => {
    startCart(cart, discount, (outcome) => announce(outcome, t));
    // Back and Forward may show a page from the browser's cache, with the cart that it had then.
    if (navigationType() === "back_forward") void refreshCart();

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("online", sendPending, { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), { signal });
    addEventListener("storage", ({ key }) => key === SAVED_CART_KEY && followOtherTab(), { signal });
    signal.onabort = watchConnection(() => isConnectionDown() || sendPending());
    return () => listening.abort();
  }, [cart, discount, t]);
}
