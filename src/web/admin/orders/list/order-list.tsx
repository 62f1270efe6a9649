import type { ReactNode } from "react";
import { useLoaderData, useSearchParams } from "react-router";
import type { AdminOrderSummary } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { isClosed } from "#domain/orders/order-states.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { adminLoader } from "../../ui/admin-loader.ts";
import ui from "../../ui/admin-ui.module.css";
import { Pages } from "../../ui/list-parts.tsx";
import { ScreenHead } from "../../ui/screen-head.tsx";
import { getOrders, slipsPath } from "../api.ts";
import { useOrderTexts } from "../texts.ts";
import { OrderFilters, readFilters } from "./order-filters.tsx";
import { OrderRow } from "./order-row.tsx";

const load = adminLoader(async (api, { query }): Promise<Page<AdminOrderSummary>> => {
  const filters = readFilters(query);
  return (await getOrders(api, filters)).data;
});

export { load as loader, load as clientLoader };

export default function OrderList(): ReactNode {
  const o = useOrderTexts().list;
  const page = useLoaderData<Page<AdminOrderSummary>>();
  const filters = readFilters(useSearchParams()[0]);
  return (
    <>
      <ScreenHead title={o.title}>
        <Link className={button.secondary} to="/admin/orders/sms">
          {o.sms}
        </Link>
      </ScreenHead>
      <OrderFilters filters={filters} />
      {page.data.length > 0 ? (
        <>
          <p className="muted" role="status">
            {o.count(page.total)}
          </p>
          <ul className={ui.rows}>
            {page.data.map((order) => (
              <li key={order.id}>
                <OrderRow order={order} />
              </li>
            ))}
          </ul>
          <Pages page={page} filters={filters} />
          <div className={ui.actions}>
            <Link className={button.quiet} to={slipsPath(page.data.map(({ id }) => id))}>
              {o.slips}
            </Link>
            <a
              className={button.quiet}
              href={withQuery("/api/admin/exports/orders", { ...filters, page: undefined })}
              download
            >
              {o.export}
            </a>
            {page.data.some(({ status }) => !isClosed(status.code)) && (
              <Link
                className={button.quiet}
                to={withQuery("/admin/orders/cancel", { ...filters, page: undefined })}
              >
                {o.cancelMany}
              </Link>
            )}
          </div>
        </>
      ) : Object.values(filters).some(Boolean) ? (
        <EmptyState icon="search" title={o.noMatchTitle} text={o.noMatch}>
          <Link className={button.primary} to="/admin/orders">
            {o.all}
          </Link>
        </EmptyState>
      ) : (
        <EmptyState icon="bag" title={o.emptyTitle} text={o.empty} />
      )}
    </>
  );
}
