import { useEffect, useEffectEvent } from "react";
import { useNavigate, useRevalidator } from "react-router";
import { browserApi } from "#web/api/browser-client.ts";
import { findPlacedOrder } from "#web/api/checkout.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { sendPending } from "../../state/cart/cart-store.ts";
import { readSavedCart } from "../../state/cart/saved-cart.ts";
import { readDraft, writeDraft } from "../../state/checkout/stored-draft.ts";
import { readOutbox } from "../../state/outbox/outbox.ts";

/**
 * A checkout loaded afresh may be behind the browser: it lacks cart changes that were never sent,
 * or its cart is empty because an order went through whose answer was lost.
 */
export function useCatchUp(isCartEmpty: boolean): void {
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();

  const catchUp = useEffectEvent(async () => {
    if (readOutbox().order) return;
    if (readSavedCart()?.pending.length) return (await sendPending()) && revalidate();
    const key = isCartEmpty && readDraft().order_key;
    const found = key && (await attempt(findPlacedOrder(browserApi, key)));
    if (!found || found instanceof ApiError || !found.order_url) return;
    writeDraft(null);
    return navigate(`${found.order_url}?placed`, { replace: true });
  });
  useEffect(() => void catchUp(), []);
}
