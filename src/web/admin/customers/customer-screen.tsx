import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { Customer } from "#contract/admin/customers.ts";
import type { AdminOrderSummary } from "#contract/admin/orders.ts";
import type { Page } from "#contract/envelopes.ts";
import { MAX_CUSTOMER_NOTE_LENGTH } from "#domain/store/limits.ts";
import { withQuery } from "#web/api/client.ts";
import button from "#web/ui/button.module.css";
import { TextArea } from "#web/ui/forms/fields.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount, showAmounts } from "../amounts.ts";
import { fullName } from "../names.ts";
import { useAdminTexts } from "../texts/admin-texts.ts";
import { adminAction, orMerge, saying } from "../ui/admin-action.ts";
import { AdminForm, SaveButton } from "../ui/admin-form.tsx";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { WhatsAppLink } from "../ui/whatsapp-link.tsx";
import {
  CUSTOMERS_PATH,
  customerChatPath,
  customerPath,
  getCustomer,
  getCustomerOrders,
  saveCustomerNote,
} from "./api.ts";
import { CustomerOrders } from "./customer-orders.tsx";
import styles from "./customers.module.css";
import { readFilters } from "./filters.ts";
import { useCustomerTexts } from "./texts.ts";

interface CustomerData {
  customer: Customer;
  orders: Page<AdminOrderSummary>;
  show: string | undefined;
}

const load = adminLoader(async (api, { params: { phone = "" }, query }): Promise<CustomerData> => {
  const { show, page } = readFilters(query);
  const [customer, orders] = await Promise.all([
    getCustomer(api, phone),
    getCustomerOrders(api, phone, { show, page }),
  ]);
  return { customer: customer.data, orders: orders.data, show };
});

const toValues = ({ note }: Customer): FormValues => ({ note });

const act = adminAction({
  async note({ api, params: { phone = "" }, values }) {
    const call = saveCustomerNote(api, phone, { note: values.note, version: values.version ?? "" });
    await orMerge(call, values, toValues);
    return saying("saved", customerPath(phone));
  },
});

export { act as action, act as clientAction, load as loader, load as clientLoader };

function Summary({ customer }: { customer: Customer }): ReactNode {
  const o = useCustomerTexts();
  const { phone, is_mobile, debt, to_pay, usual } = customer;
  const { home, recipient } = usual;
  const address =
    home && `${home.address}, ${home.municipality}${recipient ? ` (${fullName(recipient)})` : ""}`;
  const bought = `${showAmount(customer.total, customer.currency)} · ${o.orderCount(customer.orders)}`;
  const facts = [
    [o.toPayOf, showAmounts(to_pay)],
    [o.bought, !customer.is_recipient_only && bought],
    [o.contact, [customer.phoneFormatted, customer.email].filter(Boolean).join(" · ")],
    [o.address, address],
  ] as const;
  return (
    <div className="panel stack">
      <dl className={styles.facts}>
        {debt.length > 0 && (
          <>
            <dt>{o.debtOf}</dt>
            <dd className={styles.debt}>{showAmounts(debt)}</dd>
          </>
        )}
        {facts.flatMap(([label, value]) =>
          value ? [<dt key={label}>{label}</dt>, <dd key={value}>{value}</dd>] : [],
        )}
      </dl>
      {!customer.is_confirmed && <Notice tone="info">{o.unconfirmed}</Notice>}
      <div className={`${ui.actions} ${styles.buttons} ${ui.screenOnly}`}>
        <a className={button.secondary} href={`tel:${phone}`}>
          {is_mobile ? o.call : o.callLandline}
        </a>
        {is_mobile && (
          <WhatsAppLink href={customerChatPath(phone)}>{debt.length > 0 ? o.remind : undefined}</WhatsAppLink>
        )}
      </div>
    </div>
  );
}

export default function CustomerScreen(): ReactNode {
  const o = useCustomerTexts();
  const back = { to: CUSTOMERS_PATH, label: useAdminTexts().sections.customers };
  const { customer, orders, show } = useLoaderData<CustomerData>();
  return (
    <>
      <ScreenHead title={fullName(customer)} back={back}>
        <Link className={button.primary} to={withQuery("/admin/orders/new", { phone: customer.phone })}>
          {o.newOrder}
        </Link>
      </ScreenHead>
      <div className={ui.columns}>
        <div className="stack">
          <Summary customer={customer} />
          {!customer.is_recipient_only && (
            <AdminForm
              intent="note"
              className="panel stack"
              values={toValues(customer)}
              version={customer.version}
            >
              <TextArea
                name="note"
                label={o.note}
                hint={o.noteHint}
                rows={3}
                required={false}
                maxLength={MAX_CUSTOMER_NOTE_LENGTH}
              />
              <SaveButton look="secondary">{o.saveNote}</SaveButton>
            </AdminForm>
          )}
        </div>
        <CustomerOrders customer={customer} orders={orders} show={show} />
      </div>
    </>
  );
}
