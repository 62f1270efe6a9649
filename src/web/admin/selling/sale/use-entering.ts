import { useRef, useState } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { StaffOrderInput, StaffQuote } from "#contract/admin/staff-orders.ts";
import { browserApi } from "../../../api/browser-client.ts";
import { ApiError, attempt } from "../../../api/client.ts";
import { randomKey } from "../../../api/random-key.ts";
import { holdNavigation } from "../../ui/sending.ts";
import { enterOrder } from "./api.ts";
import type { Entered, Sale } from "./sale.ts";
import { useOnline } from "./use-online.ts";
import type { Quoting } from "./use-quote.ts";
import { type KeptSale, nextSale } from "./use-sale.ts";

export interface Entering {
  isSending: boolean;
  /** With the sale as it was then, so that an edit can take its message away. */
  refusal: { error: ApiError; of: Sale } | undefined;
  refuse(error: ApiError): void;
  send(input: StaffOrderInput): Promise<void>;
}

/** After one of these, no try with this data has stored an order. Any other failure leaves that unknown. */
const CLEAR_REFUSALS = [409, 413, 422];

function enteredOf({
  id,
  reference,
  currency,
  total,
  due,
  ledger,
  buyer,
  delivery_day,
}: AdminOrder): Entered {
  const change = ledger.flatMap((entry) => entry.change);
  return {
    id,
    reference,
    currency,
    total,
    due,
    day: delivery_day,
    change,
    buyer: buyer && { name: buyer.name, isMobile: buyer.is_mobile },
  };
}

/** Makes one order of a sale, whatever happens to the reply: what was sent is stored first, and sent again as it was. */
export function useEntering({ latest, update }: KeptSale, quoting: Quoting): Entering {
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Entering["refusal"]>();
  const isUnderWay = useRef(false);
  const refuse = (error: ApiError): void => setRefusal({ error, of: latest() });

  async function send(input: StaffOrderInput): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    const { key, sent = input } = latest();
    update((sale) => ({ ...sale, sent }));
    setSending(true);
    setRefusal(undefined);
    const reply = await holdNavigation(attempt(enterOrder(browserApi, sent, key)));
    isUnderWay.current = false;
    setSending(false);
    // Another tab has had the answer.
    if (latest().key !== key) return;
    if (!(reply instanceof ApiError))
      // What was scanned meanwhile is the next customer's.
      return update(({ scans }) => ({ ...nextSale(), scans, previous: enteredOf(reply.data) }));
    if (CLEAR_REFUSALS.includes(reply.status)) {
      update((sale) => ({ ...sale, sent: undefined, key: "key_spent" in reply.body ? randomKey() : key }));
      quoting.askAgain("data" in reply.body ? (reply.body.data as StaffQuote) : undefined);
    }
    refuse(reply);
  }

  useOnline(() => {
    const { sent } = latest();
    if (sent) void send(sent);
  });

  return { isSending, refusal, refuse, send };
}
