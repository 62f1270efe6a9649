import type { ReactNode } from "react";
import { useLoaderData, useNavigation, useSearchParams } from "react-router";
import type { AdminOrderSummary } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { isClosed, ORDER_STATES } from "#domain/orders/order-states.ts";
import { MAX_PER_PAGE } from "#domain/store/limits.ts";
import { ApiError, withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../../amounts.ts";
import { adminAction, reloadAfterConflict, saying } from "../../ui/admin-action.ts";
import { AdminForm, useResultOf } from "../../ui/admin-form.tsx";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { cancelOrders, getOrders } from "../api.ts";
import { useOrderTexts } from "../texts.ts";
import { TickFailure } from "../tick-failure.tsx";
import { cancelTexts, useCancelTexts } from "./cancel-texts.ts";
import { type Filters, readFilters } from "./order-filters.tsx";

/** The list's filters, narrowed to one open state. */
function openOnly(filters: Filters): Filters {
  const state = ORDER_STATES.find((each) => each === filters.state && !isClosed(each)) ?? "pending";
  return { ...filters, state, page: undefined, per_page: String(MAX_PER_PAGE) };
}

const load = adminLoader(async (api, { query }): Promise<Page<AdminOrderSummary>> => {
  const filters = openOnly(readFilters(query));
  return (await getOrders(api, filters)).data;
});

const act = adminAction({
  async cancel({ api, fields }) {
    const o = cancelTexts[fields.language];
    // A ticked box is named `order.12`, and its value is how the order stood when it was shown.
    const orders = fields.filledUnder("order").map((id) => {
      const [expected_state, expected_paid] = fields.text(`order.${id}`).split(" ");
      return { id, expected_state, expected_paid };
    });
    if (orders.length === 0) throw new ApiError(422, { message: o.noneMarked });
    const { changed } = (await cancelOrders(api, orders)).data;
    if (changed.length > 0) throw new ApiError(409, { message: o.changed(changed.join(", ")) });
    return saying("ordersCancelled", "/admin/orders");
  },
});

export {
  act as action,
  act as clientAction,
  load as loader,
  load as clientLoader,
  reloadAfterConflict as shouldRevalidate,
};

function Choice({ order, isTicked }: { order: AdminOrderSummary; isTicked: boolean }): ReactNode {
  const { paid } = useCancelTexts();
  const { reported } = useOrderTexts().money;
  return (
    <label className={`${ui.row} ${ui.check}`}>
      <input
        type="checkbox"
        name={`order.${order.id}`}
        value={`${order.status.code} ${order.paid}`}
        defaultChecked={isTicked}
      />
      <span className={ui.grow}>
        <b>{`${order.reference} · ${showAmount(order.total, order.currency)}`}</b>
        <small className="muted">
          {order.buyer_name} · <HavanaTime instant={order.createdAt} />
        </small>
        {(order.paid > 0 || order.reported_transfer) && (
          <span>
            <span className={ui.warning}>{order.paid > 0 ? paid : reported}</span>
          </span>
        )}
      </span>
    </label>
  );
}

export default function CancelScreen(): ReactNode {
  const o = useCancelTexts();
  const { data: orders, total } = useLoaderData<Page<AdminOrderSummary>>();
  const [params] = useSearchParams();
  const filters = readFilters(params);
  const failure = useResultOf("cancel")?.failure;
  const isBusy = useNavigation().state !== "idle";
  const hasConflict = failure?.status === 409;
  // The link names the newest order on show, so that one which arrives meanwhile is not ticked unseen.
  const tickedThrough = hasConflict ? 0 : Number(params.get("all"));
  const areAllTicked = tickedThrough > 0;
  const back = { to: withQuery("/admin/orders", filters), label: useOrderTexts().list.title };

  return (
    <>
      <ScreenHead title={o.title} back={back} />
      {orders.length === 0 ? (
        <>
          {failure && <Notice tone="error">{failure.message}</Notice>}
          <EmptyState icon="check" title={o.emptyTitle} text={o.onlyPending} />
        </>
      ) : (
        <AdminForm intent="cancel" keepsDraft={false}>
          <p>{o.help}</p>
          <div className={ui.head}>
            <p className="muted">
              {total > orders.length ? o.partial(orders.length, total) : !filters.state && o.onlyPending}
            </p>
            <Link
              className={button.secondary}
              to={withQuery("/admin/orders/cancel", {
                ...filters,
                all: areAllTicked ? undefined : orders[0]?.id,
              })}
              replace
            >
              {areAllTicked ? o.markNone : o.markAll}
            </Link>
          </div>
          {/* The key gives the boxes their new default, and unticks an order that has changed. */}
          <ul key={`${areAllTicked} ${hasConflict && failure.message}`} className={ui.rows}>
            {orders.map((order) => (
              <li key={order.id}>
                <Choice order={order} isTicked={order.id <= tickedThrough} />
              </li>
            ))}
          </ul>
          <TickFailure intent="cancel" />
          <button type="submit" className={`${button.primary} ${ui.save}`} disabled={isBusy}>
            {o.submit}
          </button>
        </AdminForm>
      )}
    </>
  );
}
