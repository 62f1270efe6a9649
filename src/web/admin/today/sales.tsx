import type { ReactNode } from "react";
import type { Sales } from "#contract/admin/today.ts";
import { showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { SALES_PERIODS } from "#domain/store/sales-periods.ts";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { showAmount } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import { Chips } from "../ui/chips.tsx";
import { RankPlot, showDay, TimePlot } from "../ui/plots.tsx";
import { useTodayTexts } from "./texts.ts";
import styles from "./today.module.css";

function Plots({ sales }: { sales: Sales }): ReactNode {
  const o = useTodayTexts().sales;
  const { currency, days } = sales;
  const sums = [
    { label: o.today, ...(days.at(-1) ?? sales) },
    { label: o.days(String(days.length)), ...sales },
  ];
  const language = useLanguage();
  const steps = days.map(({ day, orders, total }) => ({
    name: showDay(day, language),
    total,
    cells: [orders, showAmount(total, currency)],
  }));
  const products = sales.products.map(({ id, name, quantity, unit, total }) => ({
    key: `${id}${name}`,
    name,
    total,
    detail: unit ? showQuantity(quantity, unit) : o.units(quantity),
    path: id ? `/admin/products/${id}` : undefined,
  }));
  const places = sales.municipalities.map(({ province, name, orders, total }) => ({
    key: `${province}${name}`,
    name,
    total,
    detail: `${province} · ${o.orders(orders)}`,
  }));
  return (
    <>
      <div className="panel stack">
        <dl className={styles.sums}>
          {sums.map(({ label, total, orders }) => (
            <div key={label}>
              <dt className="muted">{`${label} · ${o.orders(orders)}`}</dt>
              <dd>{showAmount(total, currency)}</dd>
            </div>
          ))}
        </dl>
        <h3>{o.byDay}</h3>
        <TimePlot steps={steps} currency={currency} texts={{ ...o, title: o.byDay }} />
      </div>
      <div className={ui.columns}>
        <div className="panel">
          <h3>{o.products}</h3>
          <RankPlot ranks={products} currency={currency} />
        </div>
        <div className="panel">
          <h3>{o.municipalities}</h3>
          {places.length > 0 ? (
            <RankPlot ranks={places} currency={currency} />
          ) : (
            <p className="muted">{o.noDeliveries}</p>
          )}
        </div>
      </div>
      <p className="muted">{o.note}</p>
    </>
  );
}

export function SalesSection({ sales }: { sales: Sales }): ReactNode {
  const o = useTodayTexts().sales;
  const chips = SALES_PERIODS.map((days) => ({
    to: `/admin?days=${days}#sales`,
    text: o.days(days),
    isCurrent: Number(days) === sales.days.length,
  }));
  return (
    <section id="sales" className="stack">
      <div className={ui.head}>
        <h2>{o.title}</h2>
        <Chips label={o.period} chips={chips} />
      </div>
      {sales.orders > 0 ? (
        <Plots sales={sales} />
      ) : (
        <EmptyState icon="bag" title={o.emptyTitle} text={o.empty} />
      )}
    </section>
  );
}
