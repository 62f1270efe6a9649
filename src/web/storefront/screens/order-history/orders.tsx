import type { ReactNode } from "react";
import {
  type LoaderFunctionArgs,
  type ShouldRevalidateFunctionArgs,
  useLoaderData,
  useSearchParams,
} from "react-router";
import type { Page } from "#contract/envelopes.ts";
import type { OrderSummary } from "#contract/order-history.ts";
import type { Order } from "#contract/orders.ts";
import { MAX_PER_PAGE } from "#domain/store/limits.ts";
import { apiContext, type Query, withQuery } from "#web/api/client.ts";
import { getOwnOrders } from "#web/api/order-history.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { Pagination } from "#web/ui/pagination.tsx";
import { orLogin } from "../../parts/loaders/or-login.ts";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import { loadDetail, OrderDialog } from "./order-dialog.tsx";
import styles from "./orders.module.css";
import { OrdersTable } from "./orders-table.tsx";

const PAGE_SIZES = [10, 25];

interface History {
  page: Page<OrderSummary>;
  /** The order that the address names, if any. */
  opened?: { id: number; order: Order | null };
}

/** A value that makes no sense counts as none. */
function readPaging(params: URLSearchParams): Query {
  const number = (name: string): number | undefined =>
    /^[1-9]\d{0,8}$/.test(params.get(name) ?? "") ? Number(params.get(name)) : undefined;
  const size = number("per_page");
  return { page: number("page"), per_page: size && Math.min(size, MAX_PER_PAGE) };
}

function openedIn(page: Page<OrderSummary>, params: URLSearchParams): OrderSummary | undefined {
  return page.data.find(({ id }) => String(id) === params.get("order"));
}

async function load({ request, context }: LoaderFunctionArgs): Promise<History> {
  const api = context.get(apiContext);
  const params = new URL(request.url).searchParams;
  const { data: page } = await orLogin(getOwnOrders(api, readPaging(params)), request);
  const id = openedIn(page, params)?.id;
  return id ? { page, opened: { id, order: await loadDetail(api, id) } } : { page };
}

export { load as loader };

export const clientLoader: typeof load = withSavedCopy(load);

/** Opening or closing the dialog leaves the list as it is. */
export function shouldRevalidate({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  const changes = (name: string): boolean =>
    currentUrl.searchParams.get(name) !== nextUrl.searchParams.get(name);
  return changes("page") || changes("per_page") || !changes("order");
}

export function headers(): HeadersInit {
  return { "Cache-Control": "private, no-store" };
}

export default function Orders(): ReactNode {
  const t = useTexts();
  const { page, opened } = useLoaderData<History>();
  const [params] = useSearchParams();
  const pathWith = (changes: Query): string => withQuery("/orders", { ...readPaging(params), ...changes });
  const shown = openedIn(page, params);

  return (
    <>
      <PageMeta title={t.history.title} isPrivate />
      <h1>{t.history.title}</h1>
      {page.from === null || page.to === null ? (
        <EmptyState icon="bag" title={page.total === 0 ? t.history.empty : t.history.noSuchPage}>
          <Link className={button.primary} to={page.total === 0 ? "/shop" : pathWith({ page: null })}>
            {page.total === 0 ? t.common.goToShop : t.common.firstPage}
          </Link>
        </EmptyState>
      ) : (
        <>
          {page.total > 1 && (
            <div className={styles.toolbar}>
              <p className="muted">{t.history.showing(page.from, page.to, page.total)}</p>
              <nav className={styles.sizes} aria-label={t.history.perPage}>
                <span className="muted">{t.history.perPage}</span>
                {[...new Set([1, page.per_page, ...PAGE_SIZES])]
                  .sort((a, b) => a - b)
                  .map((size) => (
                    <Link
                      key={size}
                      className={button.round}
                      to={pathWith({ page: null, per_page: size })}
                      aria-current={size === page.per_page}
                    >
                      {size}
                    </Link>
                  ))}
              </nav>
            </div>
          )}
          <div className={`panel ${styles.list}`}>
            <OrdersTable orders={page.data} detailsPath={(order) => pathWith({ order })} />
          </div>
          <Pagination
            current={page.current_page}
            last={page.last_page}
            linkTo={(number) => pathWith({ page: number })}
          />
        </>
      )}
      {shown && (
        <OrderDialog
          key={shown.id}
          summary={shown}
          loaded={opened?.id === shown.id ? opened.order : undefined}
          closePath={pathWith({})}
        />
      )}
    </>
  );
}
