import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminDiscountList, DiscountSummary } from "#contract/admin/discounts.ts";
import { toPercent } from "#domain/money/percent.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { DISCOUNTS } from "./actions.ts";
import { getDiscounts } from "./api.ts";
import styles from "./discounts.module.css";
import { useDiscountTexts } from "./texts.ts";

const load = adminLoader(getDiscounts);

export { load as loader, load as clientLoader };

const STATE_LOOKS = {
  running: `${ui.tag} ${styles.running}`,
  scheduled: ui.warning,
  ended: ui.tag,
  off: ui.tag,
};

function DiscountRow({ discount, currency }: { discount: DiscountSummary; currency: string }): ReactNode {
  const o = useDiscountTexts();
  const language = useLanguage();
  const { value, minimum_order, starts_on, ends_on, state } = discount;
  const showDay = (day: string): string => (language === "es" ? day.split("-").reverse().join("/") : day);
  const size = discount.kind === "percent" ? `${toPercent(value)}%` : showAmount(value, currency);
  const conditions = [
    minimum_order > 0 && o.from(showAmount(minimum_order, currency)),
    starts_on && o.since(showDay(starts_on)),
    ends_on && o.until(showDay(ends_on)),
  ].filter(Boolean);
  return (
    <Link className={ui.row} to={`${DISCOUNTS}/${discount.id}`}>
      <span className={ui.grow}>
        <b>{inLanguage(discount.name, language)}</b>
        <span>
          {size} {o.on[discount.applies_to](discount.target_count)}
        </span>
        <span className="muted">{conditions.join(" · ")}</span>
      </span>
      <span className={STATE_LOOKS[state]}>{o.states[state]}</span>
    </Link>
  );
}

export default function DiscountList(): ReactNode {
  const o = useDiscountTexts();
  const { data, currency } = useLoaderData<AdminDiscountList>();
  return (
    <>
      <ScreenHead title={o.title}>
        <Link className={button.primary} to={`${DISCOUNTS}/new`}>
          {o.create}
        </Link>
      </ScreenHead>
      {data.length === 0 ? (
        <EmptyState icon="tag" title={o.emptyTitle} text={o.empty} />
      ) : (
        <>
          <ul className={ui.rows}>
            {data.map((discount) => (
              <li key={discount.id}>
                <DiscountRow discount={discount} currency={currency} />
              </li>
            ))}
          </ul>
          <p className="muted">{o.rule}</p>
        </>
      )}
    </>
  );
}
