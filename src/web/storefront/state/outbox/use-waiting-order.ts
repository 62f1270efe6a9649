import { useEffect, useEffectEvent, useRef } from "react";
import { useNavigate, useNavigation, useRevalidator } from "react-router";
import type { CartItem } from "#contract/cart.ts";
import { useCart } from "../cart/use-cart.ts";
import { useIsFirstTry, useOutbox, type WaitingOrder } from "./outbox.ts";

/**
 * For the checkout: the order to show instead of its form, if one waits. When that order is placed it goes on
 * to it, and `isLeaving` is true meanwhile.
 */
export function useWaitingOrder(quoted: CartItem[]): { order?: WaitingOrder; isLeaving: boolean } {
  const outbox = useOutbox();
  const cart = useCart();
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  // The router's state is drawn later than the outbox's, both as the try begins and as it ends.
  const isFirstTry = useIsFirstTry();
  const order = useNavigation().formMethod === "POST" || isFirstTry ? undefined : outbox.order;
  const wasShown = useRef(false);
  const placed = wasShown.current ? outbox.placed : undefined;

  const follow = useEffectEvent(() => {
    const isOver = wasShown.current && !order;
    const isSameCart =
      cart.items.length === quoted.length &&
      quoted.every(({ product, quantity }) => cart.quantityOf(product.id) === quantity);
    if (placed) return navigate(placed.path, { replace: true });
    if (order && !wasShown.current) scrollTo(0, 0);
    wasShown.current = Boolean(order);
    // A refusal means that the form's figures, lists or session are out of date.
    return (order?.question?.status || (isOver && !isSameCart)) && revalidate();
  });
  const stage = placed ? "placed" : order && (order.question?.status ?? "waiting");
  useEffect(() => void follow(), [stage]);

  return { order, isLeaving: Boolean(placed) };
}
