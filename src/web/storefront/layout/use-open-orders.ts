import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useLocation } from "react-router";
import type { OpenOrder } from "#contract/open-orders.ts";
import { MINUTE } from "#domain/time/durations.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { dismissOpenOrder, getOpenOrders } from "#web/api/open-orders.ts";
import { useStore } from "../state/store-data.ts";

interface OpenOrders {
  orders: OpenOrder[];
  /** False when the store did not confirm. */
  dismiss(id: number): Promise<boolean>;
}

/**
 * The page's own list, asked for again whenever `news` is something new, and now and then while it has an order.
 * A visitor with no order and no news asks nothing.
 */
export function useOpenOrders(news: unknown): OpenOrders {
  const store = useStore();
  const { pathname } = useLocation();
  const [answer, setAnswer] = useState<{ after: typeof store; orders: OpenOrder[] }>();
  const orders = (answer?.after === store ? answer.orders : store.open_orders) ?? [];
  const askedAt = useRef(Date.now());
  const latest = useRef<unknown>(null);

  async function show(call: ReturnType<typeof getOpenOrders>): Promise<boolean> {
    askedAt.current = Date.now();
    latest.current = call;
    const reply = await attempt(call);
    if (reply instanceof ApiError) return false;
    // An answer that was overtaken would bring back what has been dismissed since.
    if (latest.current === call) setAnswer({ after: store, orders: reply.data });
    return true;
  }

  const refresh = useEffectEvent((hasNews: boolean, age = 0) => {
    const isDue = orders.length > 0 ? Date.now() - askedAt.current >= age : hasNews && !store.user;
    if (isDue) void show(getOpenOrders(browserApi));
  });

  useEffect(() => {
    if (news) refresh(true);
  }, [news]);
  useEffect(() => refresh(false, MINUTE), [pathname]);
  useEffect(() => {
    const onReturn = (): unknown => document.hidden || refresh(false);
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);

  return { orders, dismiss: (id) => show(dismissOpenOrder(browserApi, id)) };
}
