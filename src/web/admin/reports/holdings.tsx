import type { ReactNode } from "react";
import type { Report, StockFigures } from "#contract/admin/reports.ts";
import { PAYMENT_KIND_NAMES } from "#domain/orders/payment-kinds.ts";
import { showAmount } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { Figures, Note, Panel } from "./parts.tsx";
import { useReportTexts } from "./texts.ts";

/** The money that came in, and the goods that were lost or are left. */

export function MoneyReceived({ report }: { report: Report }): ReactNode {
  const o = useReportTexts().received;
  const language = useLanguage();
  const figures = report.received.map(({ method, currency, taken, refunded, net }) => ({
    label: `${PAYMENT_KIND_NAMES[method][language]} · ${currency}`,
    amount: net,
    currency,
    detail: refunded > 0 ? o.detail(showAmount(taken, currency), showAmount(refunded, currency)) : undefined,
  }));
  return (
    <Panel title={o.title}>
      <Figures figures={figures} currency={report.currency} />
      <Note>{figures.length > 0 ? o.note : o.none}</Note>
    </Panel>
  );
}

export function StockLosses({ report }: { report: Report }): ReactNode {
  const { losses: o, stock } = useReportTexts();
  const { cost, uncosted } = report.stock_losses;
  if (cost === 0 && (uncosted === 0 || !report.has_costs)) return null;
  return (
    <Panel title={o.title}>
      <Figures
        currency={report.main_currency}
        figures={[cost > 0 && { label: stock.atCost, amount: cost }]}
      />
      <Note>
        {o.note} {uncosted > 0 && o.uncosted(uncosted)}
      </Note>
    </Panel>
  );
}

export function StockValue({ report }: { report: Report }): ReactNode {
  const o = useReportTexts().stock;
  const { currency, on_sale, reserved } = report.stock;
  function worth({
    products,
    at_price,
    at_cost,
    uncosted_products,
    uncosted_at_price,
  }: StockFigures): ReactNode {
    const hasCost = uncosted_products < products;
    return (
      <>
        <Figures
          currency={currency}
          figures={[hasCost && { label: o.atCost, amount: at_cost }, { label: o.atPrice, amount: at_price }]}
        />
        {hasCost && uncosted_products > 0 && (
          <Note>{o.uncosted(uncosted_products, showAmount(uncosted_at_price, currency))}</Note>
        )}
      </>
    );
  }
  return (
    <Panel title={o.title}>
      {on_sale.products > 0 ? worth(on_sale) : <Note>{o.none}</Note>}
      {reserved.products > 0 && (
        <>
          <h4>{o.reserved}</h4>
          {worth(reserved)}
        </>
      )}
      {on_sale.products + reserved.products > 0 && <Note>{o.note}</Note>}
    </Panel>
  );
}
