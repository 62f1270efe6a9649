import type { ReactNode } from "react";
import { Form } from "react-router";
import type { AdminOrderQuery } from "#contract/admin-orders.ts";
import { MAX_NAME_LENGTH, MAX_SEARCH_LENGTH } from "#domain/limits.ts";
import { ORDER_STATE_NAMES, ORDER_STATES } from "#domain/order-states.ts";
import { withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { SelectField, TextField } from "#web/ui/forms/fields.tsx";
import { Icon } from "#web/ui/icon.tsx";
import { useLanguage } from "../texts/office-texts.ts";
import { Chips } from "../ui/chips.tsx";
import styles from "./order-list.module.css";
import { useOrderTexts } from "./texts.ts";

const NEEDS = ["transfer_reported", "refund_due", "open_flag"] as const;

export type Filters = Partial<Record<keyof AdminOrderQuery, string>>;

/** A value that makes no sense counts as none. */
export function readFilters(params: URLSearchParams): Filters {
  const text = (name: string, longest: number): string | undefined =>
    params
      .get(name)
      ?.replace(/\p{Cc}/gu, " ")
      .trim()
      .slice(0, longest);
  const day = (name: string): string | undefined => {
    const typed = /^2[01]\d\d-\d\d-\d\d$/.exec(params.get(name) ?? "")?.[0];
    return typed && new Date(typed).toJSON()?.startsWith(typed) ? typed : undefined;
  };
  return {
    search: text("search", MAX_SEARCH_LENGTH) ?? text("reference", MAX_SEARCH_LENGTH),
    state: ORDER_STATES.find((state) => state === params.get("state")),
    attention: NEEDS.find((need) => need === params.get("attention")),
    municipality: text("municipality", MAX_NAME_LENGTH),
    from: day("from"),
    to: day("to"),
    page: /^[1-9]\d{0,5}$/.exec(params.get("page") ?? "")?.[0],
  };
}

export function OrderFilters({ filters }: { filters: Filters }): ReactNode {
  const t = useTexts();
  const o = useOrderTexts().list;
  const language = useLanguage();
  const field = (name: "search" | "municipality" | "from" | "to") => ({
    name,
    label: o[name],
    required: false,
    defaultValue: filters[name],
  });
  return (
    <>
      <Chips
        label={o.attention}
        chips={[undefined, ...NEEDS].map((attention) => ({
          to: withQuery("/admin/orders", { attention }),
          text: attention ? o.needs[attention] : o.anyAttention,
          isCurrent: attention === filters.attention,
        }))}
      />
      {/* The key makes the fields follow the address on Back. */}
      <Form key={withQuery("", filters)} className={styles.search} action="/admin/orders">
        {filters.attention && <input type="hidden" name="attention" value={filters.attention} />}
        <TextField {...field("search")} type="search" maxLength={MAX_SEARCH_LENGTH} autoComplete="off" />
        <button type="submit" className={button.round} aria-label={o.filter}>
          <Icon name="search" />
        </button>
        <details open={Boolean(filters.state || filters.municipality || filters.from || filters.to)}>
          <summary>{o.moreFilters}</summary>
          <div className={styles.more}>
            <SelectField name="state" label={t.order.status} required={false} defaultValue={filters.state}>
              <option value="">{o.anyState}</option>
              {ORDER_STATES.map((state) => (
                <option key={state} value={state}>
                  {ORDER_STATE_NAMES[state][language]}
                </option>
              ))}
            </SelectField>
            <TextField {...field("municipality")} maxLength={MAX_NAME_LENGTH} />
            <TextField {...field("from")} type="date" />
            <TextField {...field("to")} type="date" />
          </div>
        </details>
      </Form>
    </>
  );
}
