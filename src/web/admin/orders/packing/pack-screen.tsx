import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useLoaderData } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import type { ApiError } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { OrderStatusBadge } from "#web/storefront/parts/order/status-badge.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useDayNames } from "../../days/day-names.ts";
import { useDayTexts } from "../../days/texts.ts";
import { reloadAfterConflict } from "../../ui/admin-action.ts";
import { adminLoader } from "../../ui/admin-loader.ts";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { TaskLink } from "../../ui/task-dialog.tsx";
import { getOrder, slipsPath } from "../api.ts";
import { BuyersChoice } from "../buyers-choice.tsx";
import { ContactLinks } from "../detail/contact-links.tsx";
import { manageOrder } from "../detail/order-action.ts";
import { changesOf, type Entry, entriesOf } from "./amendment.ts";
import { type Marks, progressOf } from "./marks.ts";
import { ChangedMeanwhile, NextStep } from "./outcomes.tsx";
import styles from "./packing.module.css";
import { PackingDialogs } from "./packing-dialogs.tsx";
import { PackingList } from "./packing-list.tsx";
import { SaveBar } from "./save-bar.tsx";
import { usePackingTexts } from "./texts.ts";
import { usePackingDraft } from "./use-packing-draft.ts";
import { usePreview } from "./use-preview.ts";
import { currentIn, useSaving } from "./use-saving.ts";

const load = adminLoader(
  async (api, { params }): Promise<AdminOrder> => (await getOrder(api, params.id ?? "")).data,
);

export {
  load as loader,
  load as clientLoader,
  manageOrder as action,
  manageOrder as clientAction,
  reloadAfterConflict as shouldRevalidate,
};

/** The API names a change by its position. */
function refusalsByRow(failure: ApiError | undefined, entries: Entry[]): Record<string, string | undefined> {
  const errors = Object.entries(failure?.body.errors ?? {});
  return Object.fromEntries(
    entries.map(({ key }, at) => [key, errors.find(([field]) => field.startsWith(`changes.${at}.`))?.[1][0]]),
  );
}

function Head({ order, marks }: { order: AdminOrder; marks: Marks }): ReactNode {
  const o = usePackingTexts();
  const t = useTexts().order;
  const { done, all } = progressOf(order, marks);
  const d = useDayTexts().order;
  const names = useDayNames();
  const { id, reference, status, delivery_day, gift_message } = order;
  return (
    <>
      <ScreenHead title={o.title(reference)} back={{ to: `/admin/orders/${id}`, label: t.title(reference) }}>
        <OrderStatusBadge status={status} />
      </ScreenHead>
      {isClosed(status.code) ? (
        <Notice tone="info">{o.closed}</Notice>
      ) : (
        <>
          <div className={`panel ${styles.buyer}`}>
            {delivery_day && (
              <p>
                {d.label[order.shipping_method]}: <b>{names.long(delivery_day)}</b>
              </p>
            )}
            {gift_message && (
              <p>
                {d.isGift} <Link to={slipsPath([id])}>{d.printGift}</Link>
              </p>
            )}
            <BuyersChoice order={order} />
            <ContactLinks order={order} isQuestion />
          </div>
          <label className={styles.progress}>
            {o.progress(done, all)}
            <progress value={done} max={all} />
          </label>
        </>
      )}
    </>
  );
}

function Packer({ loaded }: { loaded: AdminOrder }): ReactNode {
  const o = usePackingTexts();
  const draft = usePackingDraft(loaded);
  const saving = useSaving(loaded, draft);
  const { order, news, isSaving } = saving;
  const { marks, version, chargesExtra = false, unanswered } = draft.packing;
  const isOpen = !isClosed(order.status.code);
  const entries = isOpen ? entriesOf(order, draft.packing) : [];
  const changes = changesOf(entries);
  const preview = usePreview(order.id, changes && { version, changes, charge_extra: chargesExtra });

  const onRefusal = useEffectEvent(
    (failure?: ApiError) => failure?.status === 409 && saving.catchUp(currentIn(failure)),
  );
  useEffect(() => void onRefusal(preview.failure), [preview.failure]);

  const hasChanges = entries.length > 0;
  const isPlainlySaved = news?.isOwn && news.dropped.length === 0 && !hasChanges;

  function setMarks(marks: Marks): void {
    draft.update((packing) => ({ ...packing, marks }));
    saving.dismiss();
  }

  return (
    <div className={`stack ${styles.screen}`}>
      <Head order={order} marks={marks} />
      <noscript>{o.needsScripts}</noscript>
      <form
        className="stack"
        data-draft-id={draft.id}
        data-tells-unsaved={isOpen || undefined}
        onSubmit={(event) => event.preventDefault()}
      >
        {isOpen && (
          <fieldset className="stack" disabled={!draft.isReady || isSaving}>
            <PackingList
              {...{ order, marks, entries }}
              refusals={refusalsByRow(preview.failure, entries)}
              onChange={setMarks}
            />
            <TaskLink task="add" look="secondary">
              <Icon name="plus" />
              {o.choice.add}
            </TaskLink>
          </fieldset>
        )}
        {isOpen && (hasChanges || (news && !isPlainlySaved)) && (
          <fieldset className={styles.bar} disabled={isSaving}>
            {news && <ChangedMeanwhile news={news} onDismiss={saving.dismiss} />}
            {hasChanges && <SaveBar {...{ draft, saving, entries, preview }} />}
          </fieldset>
        )}
      </form>
      {!hasChanges && unanswered.length > 0 && <Notice tone="info">{o.unanswered}</Notice>}
      {isOpen && !hasChanges && <NextStep order={order} saved={isPlainlySaved ? news : undefined} />}
      {isOpen && draft.isReady && !isSaving && (
        <PackingDialogs order={order} marks={marks} onChange={setMarks} />
      )}
    </div>
  );
}

export default function PackScreen(): ReactNode {
  const order = useLoaderData<AdminOrder>();
  return <Packer key={order.id} loaded={order} />;
}
