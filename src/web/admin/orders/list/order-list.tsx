import type { ReactNode } from "react";
import { useLoaderData, useSearchParams } from "react-router";
import type { Queue } from "#contract/admin/queue.ts";
import { QUEUE_TABS } from "#domain/orders/queue.ts";
import { type ApiClient, withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { toPackPath } from "../../days/api.ts";
import { useDayTexts } from "../../days/texts.ts";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { Pages } from "../../ui/list-parts.tsx";
import { StaleMark, useLive } from "../../ui/live.tsx";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { slipsPath } from "../api.ts";
import { useOrderTexts } from "../texts.ts";
import { type Filters, OrderFilters, readFilters } from "./order-filters.tsx";
import styles from "./order-list.module.css";
import { OrderRows } from "./order-rows.tsx";
import { queueAction, readSkipped } from "./queue-action.ts";
import { QueueTabs } from "./queue-tabs.tsx";
import { useQueueTexts } from "./texts.ts";

/** A page that work has emptied gives way to the last one. */
async function getQueue(api: ApiClient, query: Filters & { tab?: string }): Promise<Queue> {
  const { data } = await api.get<{ data: Queue }>("/api/admin/queue", query);
  const { current_page, last_page } = data.orders;
  return current_page > last_page ? getQueue(api, { ...query, page: String(last_page) }) : data;
}

const load = adminLoader((api, { query }) => {
  // The search form sends its fields even when they are empty.
  const tab =
    QUEUE_TABS.find((each) => each === query.get("tab")) ?? (query.has("search") ? "all" : undefined);
  return getQueue(api, { ...readFilters(query), tab });
});

export { load as loader, load as clientLoader, queueAction as action, queueAction as clientAction };

function NoOrders({ tab, filters }: { tab: Queue["tab"]; filters: Filters }): ReactNode {
  const o = useOrderTexts().list;
  const { empty, updates } = useQueueTexts();
  if (tab !== "all") return <EmptyState icon="check" title={empty[tab]} text={updates} />;
  if (!Object.values(filters).some(Boolean))
    return <EmptyState icon="bag" title={o.emptyTitle} text={o.empty} />;
  return (
    <EmptyState icon="search" title={o.noMatchTitle} text={o.noMatch}>
      <Link className={button.primary} to="/admin/orders?tab=all">
        {o.all}
      </Link>
    </EmptyState>
  );
}

export default function OrderList(): ReactNode {
  const o = useOrderTexts().list;
  const q = useQueueTexts();
  const { toPack } = useDayTexts();
  const [params] = useSearchParams();
  const loaded = useLoaderData<Queue>();
  const { tab } = loaded;
  const filters = readFilters(params);
  const queue = useLive(loaded, (api) => getQueue(api, { ...filters, tab }));
  const { orders } = queue;
  const queuePath = withQuery("/admin/orders", { tab, ...filters });
  const skipped = readSkipped(params);
  return (
    <>
      <StaleMark />
      <ScreenHead title={o.title}>
        <Link className={button.quiet} to="/admin/orders/sms">
          {o.sms}
        </Link>
        <Link className={button.round} to="/admin/orders/new" aria-label={q.addOrder}>
          <Icon name="plus" />
        </Link>
      </ScreenHead>
      <QueueTabs tab={tab} counts={queue.counts} />
      {tab === "all" && <OrderFilters filters={filters} />}
      {skipped.length > 0 && (
        <div className={styles.skipped}>
          <Notice tone="error">{q.skipped(skipped.join(", "))}</Notice>
        </div>
      )}
      {orders.data.length === 0 ? (
        <NoOrders tab={tab} filters={filters} />
      ) : (
        <>
          {tab === "all" && (
            <p className="muted" role="status">
              {o.count(orders.total)}
            </p>
          )}
          <OrderRows key={queuePath} queue={queue} queuePath={queuePath} />
          <Pages page={orders} filters={{ tab, ...filters }} />
          <div className={ui.actions}>
            <Link className={button.quiet} to={slipsPath(orders.data.map(({ id }) => id))}>
              {o.slips}
            </Link>
            {tab === "pack" && (
              <Link className={button.quiet} to={toPackPath()}>
                {toPack.title}
              </Link>
            )}
            {tab === "all" && (
              <a
                className={button.quiet}
                href={withQuery("/api/admin/exports/orders", { ...filters, page: undefined })}
                download
              >
                {o.export}
              </a>
            )}
          </div>
        </>
      )}
    </>
  );
}
