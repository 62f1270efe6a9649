import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { browserApi } from "#web/api/browser-client.ts";
import { ApiError, attempt } from "#web/api/client.ts";
import { randomKey } from "#web/api/random-key.ts";
import { holdNavigation } from "../../ui/sending.ts";
import type { Amendment } from "../api.ts";
import { amendOrder, getOrder } from "../api.ts";
import { followOrder, type News } from "./follow-order.ts";
import type { Packing, Save } from "./marks.ts";
import type { PackingDraft } from "./use-packing-draft.ts";

export interface Saving {
  /** The newest version that the screen has seen. */
  order: AdminOrder;
  news: News | undefined;
  isSaving: boolean;
  /** Of the last save. */
  failure: ApiError | undefined;
  /** Gives its refusal, if there was one. */
  save(body: Amendment): Promise<ApiError | undefined>;
  /** Brings the marks up to date with the order, which is read again unless it is given. */
  catchUp(current?: AdminOrder): Promise<void>;
  dismiss(): void;
}

export function currentIn({ body }: ApiError): AdminOrder | undefined {
  return "current" in body ? (body.current as AdminOrder) : undefined;
}

/**
 * The order as it stands and, if an unanswered save is what changed it, that save. Sending one again tells: under
 * its old version it cannot be stored now, so only one that was stored then succeeds.
 */
async function findOutcome(
  id: number,
  { version, unanswered }: Packing,
  current: AdminOrder | undefined,
): Promise<{ order: AdminOrder; own?: Save }> {
  const order = current ?? (await getOrder(browserApi, String(id))).data;
  for (const own of order.version === version ? [] : unanswered) {
    const reply = await attempt(amendOrder(browserApi, String(id), own.body, own.key));
    if (!(reply instanceof ApiError)) return { order: reply.data, own };
    if (reply.status !== 409) throw reply;
  }
  return { order };
}

/** Saves the marks once, whatever happens to the reply, and keeps them in step with the order. */
export function useSaving(loaded: AdminOrder, draft: PackingDraft): Saving {
  const [newer, setNewer] = useState<{ than: AdminOrder; order: AdminOrder }>();
  const [news, setNews] = useState<News>();
  const [failure, setFailure] = useState<ApiError>();
  const [isSaving, setSaving] = useState(false);
  const isSending = useRef(false);

  function moveTo(order: AdminOrder, own?: Save): void {
    setNewer({ than: loaded, order });
    const before = draft.latest();
    if (!own && order.version === before.version) return;
    const after = followOrder(before, order, own);
    draft.update(() => after.packing);
    setFailure(undefined);
    if (own || Object.values(before.marks).some(Boolean)) setNews(after.news);
  }

  async function catchUp(current?: AdminOrder): Promise<void> {
    const before = draft.latest();
    const outcome = await attempt(findOutcome(loaded.id, before, current));
    // A save that began meanwhile knows better.
    if (isSending.current || draft.latest().unanswered !== before.unanswered) return;
    if (outcome instanceof ApiError) setFailure(outcome);
    else moveTo(outcome.order, outcome.own);
  }

  async function save(body: Amendment): Promise<ApiError | undefined> {
    if (isSending.current) return undefined;
    const { unanswered, marks } = draft.latest();
    const earlier = unanswered.find((each) => JSON.stringify(each.body) === JSON.stringify(body));
    const own = { key: earlier?.key ?? randomKey(), body, marks };
    const others = unanswered.filter((each) => each !== earlier);
    draft.update((packing) => ({ ...packing, unanswered: [...others, own] }));
    isSending.current = true;
    setSaving(true);
    setNews(undefined);
    setFailure(undefined);
    const reply = await holdNavigation(attempt(amendOrder(browserApi, String(loaded.id), body, own.key)));
    isSending.current = false;
    setSaving(false);
    if (!(reply instanceof ApiError)) return void moveTo(reply.data, own);
    // Only these come after the key has been looked up, and so show that no try under it was stored.
    if (reply.status === 409 || reply.status === 422)
      draft.update((packing) => ({ ...packing, unanswered: others }));
    setFailure(reply);
    if (reply.status !== 422) void catchUp(currentIn(reply));
    return reply;
  }

  const onLoad = useEffectEvent(() => draft.isReady && void catchUp(loaded));
  const onOnline = useEffectEvent(() => draft.latest().unanswered.length > 0 && void catchUp());
  useEffect(() => void onLoad(), [loaded, draft.isReady]);
  useEffect(() => {
    const listener = (): unknown => onOnline();
    addEventListener("online", listener);
    return () => removeEventListener("online", listener);
  }, []);

  return {
    order: newer?.than === loaded ? newer.order : loaded,
    ...{ news, isSaving, failure, save, catchUp },
    dismiss() {
      setNews(undefined);
      setFailure(undefined);
    },
  };
}
