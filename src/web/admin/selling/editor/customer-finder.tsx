import { type ReactNode, useState } from "react";
import type { Customer } from "#contract/admin/customers.ts";
import { MAX_NAME_LENGTH, MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { browserApi } from "../../../api/browser-client.ts";
import button from "../../../ui/button.module.css";
import { useField } from "../../../ui/forms/checked-form.tsx";
import fields from "../../../ui/forms/fields.module.css";
import { FieldGrid, TextField } from "../../../ui/forms/fields.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { showAmounts } from "../../amounts.ts";
import { getCustomers } from "../../customers/api.ts";
import { fullName } from "../../names.ts";
import { useAnswer } from "../../orders/use-answer.ts";
import { withCustomer, withNewCustomer, withoutCustomer, withUsual } from "../sale/customer.ts";
import styles from "./editor.module.css";
import { useSaleField } from "./sale-form.tsx";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

const SHOWN = 5;
const LEAST_PHONE_DIGITS = 8;

function CustomerButton({ customer }: { customer: Customer }): ReactNode {
  const o = useSellingTexts().customer;
  const { channel, update } = useSelling();
  function choose(): void {
    update((sale) => {
      const chosen = withCustomer(sale, customer);
      return channel === "chat" ? withUsual(chosen, customer) : chosen;
    });
  }
  return (
    <button type="button" onClick={choose}>
      <span>
        {fullName(customer)} {customer.debt.length > 0 && <mark>{o.owes(showAmounts(customer.debt))}</mark>}
      </span>{" "}
      <small>{customer.phoneFormatted}</small>
    </button>
  );
}

function Search(): ReactNode {
  const texts = useSellingTexts();
  const o = texts.customer;
  const { sale, update } = useSelling();
  const [typed, setTyped] = useState("");
  const search = typed.trim();
  const { reply, failure } = useAnswer(search, () => getCustomers(browserApi, { search, per_page: SHOWN }));
  const found = reply?.data.data ?? [];
  const error = [useField("name").error, useField("phone").error].some(Boolean) && o.needed;
  const isBusy = sale.phones.length > 0 || (!reply && !failure);
  const status = isBusy
    ? texts.searching
    : failure
      ? texts.offline
      : search && found.length === 0 && o.noMatch;
  const begun = /\p{L}/u.test(search) ? { name: search } : { phone: search };
  return (
    <>
      <div>
        <input
          type="search"
          className={fields.control}
          aria-label={o.search}
          placeholder={o.search}
          aria-invalid={Boolean(error)}
          autoComplete="off"
          maxLength={MAX_SEARCH_LENGTH}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {error && <p className={fields.error}>{error}</p>}
      </div>
      <button
        type="button"
        className={button.secondary}
        onClick={() => update((each) => withNewCustomer(each, begun))}
      >
        <Icon name="plus" size={18} />
        {o.add}
      </button>
      {status && (
        <p className="muted" role="status">
          {status}
        </p>
      )}
      {found.length > 0 && (
        <fieldset className={styles.alternatives} aria-label={search ? o.found : o.recent}>
          {found.map((customer) => (
            <CustomerButton key={customer.phone} customer={customer} />
          ))}
        </fieldset>
      )}
    </>
  );
}

function NewCustomer(): ReactNode {
  const o = useSellingTexts().customer;
  const field = useSaleField();
  const phone = useSelling().sale.fields.phone.trim();
  const isWhole = phone.replace(/\D/g, "").length >= LEAST_PHONE_DIGITS;
  const { reply } = useAnswer(isWhole ? phone : undefined, () =>
    getCustomers(browserApi, { search: phone, per_page: 1 }),
  );
  const [known] = reply?.data.data ?? [];
  return (
    <>
      <FieldGrid>
        <TextField label={o.name} maxLength={MAX_NAME_LENGTH} {...field("name")} />
        <TextField label={o.phone} type="tel" {...field("phone")} />
      </FieldGrid>
      {known && (
        <div className={styles.alternatives}>
          <p className="muted">{o.isKnown}</p>
          <CustomerButton customer={known} />
        </div>
      )}
    </>
  );
}

function KnownCustomer({ customer }: { customer: Customer }): ReactNode {
  const o = useSellingTexts().customer;
  const { debt, to_pay, note } = customer;
  return (
    <div className={styles.customer}>
      <p>
        <b>{fullName(customer)}</b>{" "}
        <span className="muted">{customer.phoneFormatted.replaceAll(" ", "\u00a0")}</span>
      </p>
      {debt.length > 0 && (
        <p>
          <mark>{o.owes(showAmounts(debt))}</mark>
        </p>
      )}
      {to_pay.length > 0 && <p className="muted">{o.toPay(showAmounts(to_pay))}</p>}
      {!customer.is_confirmed && <p className="muted">{o.unconfirmed}</p>}
      {note && <p className={styles.note}>{note}</p>}
    </div>
  );
}

export function CustomerFinder(): ReactNode {
  const o = useSellingTexts().customer;
  const { sale, update } = useSelling();
  const { customer } = sale;
  return (
    <section className={styles.section} aria-label={o.title}>
      <div className={styles.heading}>
        <h2>{customer === "new" ? o.add : o.title}</h2>
        {customer && (
          <button type="button" className={button.quiet} onClick={() => update(withoutCustomer)}>
            {o.change}
          </button>
        )}
      </div>
      {customer === "new" ? <NewCustomer /> : customer ? <KnownCustomer customer={customer} /> : <Search />}
    </section>
  );
}
