import type { ReactNode } from "react";
import { Form } from "react-router";
import type { AdminOrderQuery } from "#contract/admin/orders.ts";
import { ORDER_STATE_NAMES, ORDER_STATES } from "#domain/orders/order-states.ts";
import { MAX_NAME_LENGTH } from "#domain/store/limits.ts";
import { withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { SelectField, TextField } from "#web/ui/forms/fields.tsx";
import { useLanguage } from "../../texts/admin-texts.ts";
import { Chips } from "../../ui/chips.tsx";
import { FoldOut } from "../../ui/fold-out.tsx";
import { readDay, readIds, readPage, readText, SearchField } from "../../ui/list-parts.tsx";
import { useHasDays } from "../../ui/pulse.ts";
import { codeOrdersPath } from "../api.ts";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-list.module.css";

const NEEDS = [
  "needs_day",
  "untold_move",
  "transfer_reported",
  "owing",
  "refund_due",
  "open_flag",
  "open_report",
  "expiring",
] as const;

export type Filters = Partial<Record<keyof AdminOrderQuery, string>>;

/** A value that makes no sense counts as none. */
export function readFilters(params: URLSearchParams): Filters {
  return {
    search: readText(params, "search") ?? readText(params, "reference"),
    state: ORDER_STATES.find((state) => state === params.get("state")),
    attention: NEEDS.find((need) => need === params.get("attention")),
    municipality: readText(params, "municipality", MAX_NAME_LENGTH),
    from: readDay(params, "from"),
    to: readDay(params, "to"),
    delivery_day: readDay(params, "delivery_day"),
    coupon_id: readIds(params, "coupon_id")[0],
    page: readPage(params),
  };
}

export function OrderFilters({ filters }: { filters: Filters }): ReactNode {
  const t = useTexts();
  const o = useOrderTexts().list;
  const language = useLanguage();
  const hasDays = useHasDays();
  const { coupon_id } = filters;
  // Those owing have a tab. Today and the warning mail lead to those that expire or need a day, which most days there are none of.
  const chips = NEEDS.filter(
    (need) => !["owing", "expiring", "needs_day", "untold_move"].includes(need) || need === filters.attention,
  );
  const field = (name: "municipality" | "from" | "to" | "delivery_day") => ({
    name,
    label: o[name],
    required: false,
    defaultValue: filters[name],
  });
  return (
    <>
      <div className={styles.needs}>
        <Chips
          label={o.attention}
          chips={[
            ...(coupon_id ? [{ to: codeOrdersPath(coupon_id), text: o.withCode, isCurrent: true }] : []),
            ...[undefined, ...chips].map((attention) => ({
              to: withQuery("/admin/orders", attention ? { attention } : { tab: "all" }),
              text: attention ? o.needs[attention] : o.anyAttention,
              isCurrent: attention === filters.attention && !coupon_id,
            })),
          ]}
        />
      </div>
      {/* The key makes the fields follow the address on Back. */}
      <Form key={withQuery("", filters)} action="/admin/orders">
        {filters.attention && <input type="hidden" name="attention" value={filters.attention} />}
        {coupon_id && <input type="hidden" name="coupon_id" value={coupon_id} />}
        <SearchField label={o.search} value={filters.search} />
        <FoldOut
          title={o.moreFilters}
          startsOpen={Boolean(
            filters.state || filters.municipality || filters.from || filters.to || filters.delivery_day,
          )}
        >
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
            {(hasDays || filters.delivery_day) && <TextField {...field("delivery_day")} type="date" />}
          </div>
        </FoldOut>
      </Form>
    </>
  );
}
