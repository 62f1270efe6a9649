import { useEffect, useEffectEvent, useState } from "react";
import { useNavigationType } from "react-router";
import type { LinkedOrder } from "#contract/orders.ts";
import { keyInOrderPath } from "#domain/orders/order-address.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { getOrderByLink } from "#web/api/order-link.ts";
import { SAVED_COPY_AFTER_MS } from "#web/browser/worker-protocol.ts";
import { type Pace, usePaymentWatch } from "./payment/use-payment-watch.ts";

/** The order, or else how far the navigation state can be trusted. `refused`: this visitor may no longer see it. */
export type OrderNow = LinkedOrder | "just-placed" | "checking" | "unreachable" | "refused";

/** For a page that lives on navigation state, which a reload or Back brings back however old it is. */
export function useOrderNow(orderUrl: string, pace: Pace): OrderNow {
  const token = keyInOrderPath(orderUrl);
  const isRevisit = useNavigationType() === "POP";
  const [now, setNow] = useState<OrderNow>(isRevisit ? "checking" : "just-placed");

  async function load(): Promise<void> {
    const reply = await attempt(getOrderByLink(browserApi, token));
    if (!(reply instanceof ApiError)) setNow(reply);
    else if ([401, 404].includes(reply.status)) setNow("refused");
    // What the store last said is newer than the navigation state.
    else setNow((known) => (typeof known === "string" ? "unreachable" : known));
  }

  const check = useEffectEvent(() => {
    if (!isRevisit) return undefined;
    void load();
    const giveUp = (): void => setNow((known) => (known === "checking" ? "unreachable" : known));
    const silence = setTimeout(giveUp, SAVED_COPY_AFTER_MS);
    return () => clearTimeout(silence);
  });
  useEffect(() => check(), []);

  const version = typeof now === "string" ? undefined : now.payment.version;
  usePaymentWatch(token, version, now === "unreachable" ? "quick" : pace, load);
  return now;
}
