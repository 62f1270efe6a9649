import type { ReactNode } from "react";
import type { GoodsFigures, Report } from "#contract/admin/reports.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../amounts.ts";
import ui from "../ui/admin-ui.module.css";
import { Figures, Note, Panel, showPercent } from "./parts.tsx";
import styles from "./reports.module.css";
import { useReportTexts } from "./texts.ts";

/** Whether any of the lines had a cost. If none had, a margin of 0 would mislead. */
export function hasMargin({ goods, uncosted, cost, spoiled }: GoodsFigures): boolean {
  return cost + spoiled > 0 || goods > uncosted;
}

function Headline({ amount, detail }: { amount: string; detail: string | false }): ReactNode {
  return (
    <p className={styles.headline}>
      <b>{amount}</b> <span className="muted">{detail}</span>
    </p>
  );
}

export function Totals({ report: { totals, currency, has_costs } }: { report: Report }): ReactNode {
  const o = useReportTexts();
  const {
    goods,
    delivery,
    waived,
    unpaid,
    uncosted,
    waived_costed,
    spoiled,
    spoiled_uncosted,
    margin_percent,
  } = totals;
  return (
    <>
      <div className={ui.columns}>
        <Panel title={o.sales}>
          <Headline amount={showAmount(totals.total, currency)} detail={o.orders(totals.orders)} />
          <Figures
            currency={currency}
            figures={[
              delivery + waived > 0 && { label: o.goods, amount: goods },
              delivery > 0 && { label: o.delivery, amount: delivery },
              waived > 0 && { label: o.waived, amount: -waived },
            ]}
          />
          {unpaid > 0 && (
            <p>
              {o.unpaid} <b>{showAmount(unpaid, currency)}</b>
            </p>
          )}
          <Note>{o.note}</Note>
        </Panel>
        {hasMargin(totals) && (
          <Panel title={o.margin}>
            <Headline
              amount={showAmount(totals.margin, currency)}
              detail={margin_percent !== null && o.marginOf(showPercent(margin_percent))}
            />
            <Figures
              currency={currency}
              figures={[
                { label: o.costed, amount: goods - uncosted },
                waived_costed > 0 && { label: o.waived, amount: -waived_costed },
                { label: o.cost, amount: -totals.cost },
                spoiled > 0 && { label: o.spoiled, amount: -spoiled },
              ]}
            />
          </Panel>
        )}
      </div>
      {has_costs && spoiled_uncosted > 0 && (
        <Notice tone="info">{o.spoiledUncosted(spoiled_uncosted)}</Notice>
      )}
      {uncosted > 0 && (
        <Notice tone="info">
          {has_costs ? o.uncostedNote(showAmount(uncosted, currency)) : o.noCosts}{" "}
          <Link to="/admin/products?show=no_cost">{o.fixCosts}</Link>
        </Notice>
      )}
    </>
  );
}
