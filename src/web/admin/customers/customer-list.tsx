import type { ReactNode } from "react";
import { Form, useLoaderData, useSearchParams } from "react-router";
import type { Customer } from "#contract/admin/customers.ts";
import type { Page } from "#contract/envelopes.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { showAmount, showAmounts } from "../amounts.ts";
import { fullName } from "../names.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import { Pages, SearchField } from "../ui/list-parts.tsx";
import { ScreenHead } from "../ui/screen-head.tsx";
import { CUSTOMERS_PATH, customerPath, getCustomers } from "./api.ts";
import styles from "./customers.module.css";
import { readFilters } from "./filters.ts";
import { useCustomerTexts } from "./texts.ts";

const load = adminLoader(async (api, { query }): Promise<Page<Customer>> => {
  return (await getCustomers(api, readFilters(query))).data;
});

export { load as loader, load as clientLoader };

function CustomerRow({ customer }: { customer: Customer }): ReactNode {
  const o = useCustomerTexts();
  const { debt, to_pay, note, is_recipient_only } = customer;
  return (
    <Link className={ui.row} to={customerPath(customer.phone)}>
      <span className={`${styles.row} ${styles.wide}`}>
        <span className={ui.grow}>
          <b>{fullName(customer)}</b> <small className="muted">{customer.phoneFormatted}</small>
        </span>
        {!is_recipient_only && (
          <span className={styles.end}>
            <b>{showAmount(customer.total, customer.currency)}</b>{" "}
            <small className="muted">{o.orderCount(customer.orders)}</small>
          </span>
        )}
        <span className={styles.more}>
          {is_recipient_only && <span className={ui.tag}>{o.recipientOnly}</span>}
          {debt.length > 0 && <span className={ui.warning}>{`${o.debt}: ${showAmounts(debt)}`}</span>}
          {to_pay.length > 0 && <span className={ui.tag}>{`${o.toPay}: ${showAmounts(to_pay)}`}</span>}
          {note && <small className={styles.note}>{note}</small>}
        </span>
      </span>
    </Link>
  );
}

export default function CustomerList(): ReactNode {
  const o = useCustomerTexts();
  const title = useAdminTexts().sections.customers;
  const page = useLoaderData<Page<Customer>>();
  const filters = readFilters(useSearchParams()[0]);
  const { search, show } = filters;
  if (page.total === 0 && !search && !show)
    return (
      <>
        <ScreenHead title={title} />
        <EmptyState icon="user" title={o.emptyTitle} text={o.empty} />
      </>
    );
  return (
    <>
      <ScreenHead title={title} />
      {/* The key makes the field follow the address on Back. */}
      <Form key={search} action={CUSTOMERS_PATH}>
        {show && <input type="hidden" name="show" value={show} />}
        <SearchField label={o.search} value={search} />
      </Form>
      <Chips
        label={o.filter}
        chips={[
          { to: withQuery(CUSTOMERS_PATH, { search }), text: o.all, isCurrent: !show },
          {
            to: withQuery(CUSTOMERS_PATH, { search, show: "owing" }),
            text: o.owing,
            isCurrent: Boolean(show),
          },
        ]}
      />
      {page.data.length > 0 ? (
        <>
          <p className="muted" role="status">
            {o.count(page.total)}
          </p>
          <ul className={ui.rows}>
            {page.data.map((customer) => (
              <li key={customer.phone}>
                <CustomerRow customer={customer} />
              </li>
            ))}
          </ul>
          <Pages page={page} filters={filters} />
        </>
      ) : (
        <EmptyState icon="search" title={page.message ?? (search ? o.noMatch : o.nobodyOwes)}>
          <Link className={button.primary} to={CUSTOMERS_PATH}>
            {o.seeAll}
          </Link>
        </EmptyState>
      )}
    </>
  );
}
