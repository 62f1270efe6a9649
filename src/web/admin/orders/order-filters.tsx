import type { ReactNode } from "react";
import { Form, Link } from "react-router";
import { ORDER_STATE_NAMES, ORDER_STATES } from "#domain/order-states.ts";
import { withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { SelectField, TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { useLanguage } from "../texts/office-texts.ts";
import styles from "./order-list.module.css";
import { useOrderTexts } from "./texts.ts";

const NEEDS = ["transfer_reported", "refund_due", "flagged"] as const;
const LONGEST_REFERENCE = 20;

export type Filters = Partial<Record<"state" | "reference" | "attention" | "page", string>>;

/** A value that makes no sense counts as none. */
export function readFilters(params: URLSearchParams): Filters {
  return {
    state: ORDER_STATES.find((state) => state === params.get("state")),
    reference: params.get("reference")?.trim().slice(0, LONGEST_REFERENCE),
    attention: NEEDS.find((need) => need === params.get("attention")),
    page: /^[1-9]\d{0,5}$/.exec(params.get("page") ?? "")?.[0],
  };
}

export function OrderFilters({ filters }: { filters: Filters }): ReactNode {
  const t = useTexts();
  const o = useOrderTexts().list;
  const language = useLanguage();
  return (
    <div className={styles.filters}>
      <nav className={styles.needs} aria-label={o.attention}>
        {[undefined, ...NEEDS].map((attention) => (
          <Link
            key={attention ?? "any"}
            to={withQuery("/admin/orders", { attention })}
            aria-current={attention === filters.attention}
          >
            {attention ? o.needs[attention] : o.anyAttention}
          </Link>
        ))}
      </nav>
      {/* The key makes the fields follow the address on Back. */}
      <Form key={withQuery("", filters)} className={styles.search} action="/admin/orders">
        {filters.attention && <input type="hidden" name="attention" value={filters.attention} />}
        <TextField
          name="reference"
          label={t.order.reference}
          required={false}
          defaultValue={filters.reference}
          maxLength={LONGEST_REFERENCE}
          autoCapitalize="characters"
          autoComplete="off"
        />
        <SelectField name="state" label={t.order.status} required={false} defaultValue={filters.state}>
          <option value="">{o.anyState}</option>
          {ORDER_STATES.map((state) => (
            <option key={state} value={state}>
              {ORDER_STATE_NAMES[state][language]}
            </option>
          ))}
        </SelectField>
        <button type="submit" className={button.round} aria-label={o.filter}>
          <Icon name="search" />
        </button>
      </Form>
    </div>
  );
}
