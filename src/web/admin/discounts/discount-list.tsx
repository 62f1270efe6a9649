import type { ReactNode } from "react";
import { useLoaderData } from "react-router";
import type { AdminDiscountList, DiscountSummary } from "#contract/admin/discounts.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { showAmounts } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { adminLoader } from "../ui/admin-loader.ts";
import ui from "../ui/admin-ui.module.css";
import { ScreenHead } from "../ui/screen-head.tsx";
import { DISCOUNTS } from "./actions.ts";
import { getDiscounts } from "./api.ts";
import styles from "./discounts.module.css";
import { offerText } from "./offer-text.ts";
import { useDiscountTexts } from "./texts.ts";

const load = adminLoader(getDiscounts);

export { load as loader, load as clientLoader };

const STATE_LOOKS = {
  running: `${ui.tag} ${styles.running}`,
  scheduled: ui.warning,
  used_up: ui.tag,
  ended: ui.tag,
  off: ui.tag,
};

function DiscountRow({ discount, currency }: { discount: DiscountSummary; currency: string }): ReactNode {
  const o = useDiscountTexts();
  const language = useLanguage();
  const { code, uses, max_uses, sales, state } = discount;
  const { gives, conditions } = offerText(discount, currency, language);
  return (
    <Link className={ui.row} to={`${DISCOUNTS}/${discount.id}`}>
      <span className={ui.grow}>
        <b>{inLanguage(discount.name, language)}</b>
        <span>
          {code && <span className={styles.code}>{code}</span>} {gives}
        </span>
        <span className="muted">{conditions}</span>
        {code && (
          <span className="muted">
            {o.usesOf(uses, max_uses)}
            {uses > 0 && ` · ${o.sold(showAmounts(sales))}`}
          </span>
        )}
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
