import type { ReactNode } from "react";
import type { GoodsFigures, Report } from "#contract/admin/reports.ts";
import { showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { CHANNEL_NAMES } from "#domain/orders/channels.ts";
import { Pagination } from "#web/ui/pagination.tsx";
import { showAmount, showFigure } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import { FoldOut } from "../ui/fold-out.tsx";
import { RankPlot, showDay, showMonth, TimePlot } from "../ui/plots.tsx";
import { type Choice, choiceOf, reportPath } from "./address.ts";
import { Note, Panel, showPercent } from "./parts.tsx";
import { useReportTexts } from "./texts.ts";
import { hasMargin } from "./totals.tsx";

export function SalesInTime({ report }: { report: Report }): ReactNode {
  const o = useReportTexts();
  const language = useLanguage();
  const { step, currency, today } = report;
  const showsMargin = hasMargin(report.totals);
  const steps = report.series
    .filter(({ from, orders }) => from <= today || orders > 0)
    .map((sums) => ({
      name: (step === "day" ? showDay : showMonth)(sums.from, language),
      total: sums.total,
      cells: showsMargin
        ? [showFigure(sums.total), hasMargin(sums) ? showFigure(sums.margin) : "—"]
        : [sums.orders, showFigure(sums.total)],
    }));
  if (steps.length < 2) return null;
  // The headings name the currency, or millions of pesos would not fit a phone.
  const [sales, margin] = [`${o.sales} (${currency})`, `${o.margin} (${currency})`];
  const columns = [o[step].name, ...(showsMargin ? [sales, margin] : [o.orderCount, sales])];
  return (
    <Panel title={o[step].title}>
      <TimePlot steps={steps} currency={currency} texts={{ ...o[step], figures: o.figures, columns }} />
    </Panel>
  );
}

export function Breakdowns({ report, choice }: { report: Report; choice: Choice }): ReactNode {
  const o = useReportTexts();
  const language = useLanguage();
  const { currency, totals, products } = report;

  function describe(sums: GoodsFigures, ...first: string[]): string {
    const { cost, margin, margin_percent: percent, uncosted, spoiled } = sums;
    const pair = (label: string, amount: number): string => `${label}\u00a0${showAmount(amount, currency)}`;
    const share = percent === null ? "" : ` (${showPercent(percent)})`;
    const details = hasMargin(sums)
      ? [
          pair(o.cost, cost),
          spoiled > 0 && pair(o.spoiled, spoiled),
          pair(o.margin, margin) + share,
          uncosted > 0 && pair(o.uncosted, uncosted),
        ]
      : [hasMargin(totals) && o.uncosted];
    return [...first, ...details].filter(Boolean).join("\u00a0· ");
  }

  const channels = report.channels.map((sums) => ({
    key: sums.channel,
    name: CHANNEL_NAMES[sums.channel][language],
    total: sums.total,
    detail: describe(sums, o.orders(sums.orders)),
  }));
  const categories = report.categories.map((sums) => ({
    key: String(sums.id),
    name: sums.name,
    total: sums.goods,
    detail: describe(sums),
  }));
  const subcategories = report.categories
    .flatMap((top) =>
      top.subcategories.map((sums) => ({
        key: String(sums.id),
        name: `${top.name} › ${sums.name}`,
        total: sums.goods,
        detail: describe(sums),
      })),
    )
    .sort((a, b) => b.total - a.total);
  const sold = products.data.map(({ id, name, quantity, unit, ...sums }) => ({
    key: `${id}${unit}${name}`,
    name,
    total: sums.goods,
    detail: describe(sums, unit ? showQuantity(quantity, unit) : o.units(quantity)),
    path: id ? `/admin/products/${id}` : undefined,
  }));
  const goodsNote = <Note>{o.goodsNote(showAmount(totals.goods, currency))}</Note>;
  return (
    <div className={ui.columns}>
      <div className="stack">
        <Panel title={o.byChannel}>
          <RankPlot ranks={channels} currency={currency} />
        </Panel>
        <Panel title={o.byCategory}>
          <RankPlot ranks={categories} currency={currency} />
          {subcategories.length > 0 && (
            <FoldOut title={o.bySubcategory}>
              <RankPlot ranks={subcategories} currency={currency} />
            </FoldOut>
          )}
          {goodsNote}
        </Panel>
      </div>
      <div id="products">
        <Panel title={o.byProduct}>
          <RankPlot ranks={sold} currency={currency} />
          {goodsNote}
          <Pagination
            current={products.current_page}
            last={products.last_page}
            linkTo={(page) =>
              `${reportPath({ ...choiceOf(report), in: choice.in, page: String(page) })}#products`
            }
          />
        </Panel>
      </div>
    </div>
  );
}
