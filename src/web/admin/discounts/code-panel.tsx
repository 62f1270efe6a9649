import type { ReactNode } from "react";
import type { AdminDiscount } from "#contract/admin/discounts.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../amounts.ts";
import { codeOrdersPath } from "../orders/api.ts";
import { ShareLink } from "../people/share-link.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import styles from "./discounts.module.css";
import { offerText } from "./offer-text.ts";
import { useDiscountTexts } from "./texts.ts";

/** A code's link to share, and what the code has sold. */
export function CodePanel({ discount, currency }: { discount: AdminDiscount; currency: string }): ReactNode {
  const o = useDiscountTexts();
  const language = useLanguage();
  const { id, code, link, uses, max_uses, sales, state } = discount;
  if (!code || !link) return null;
  const { conditions } = offerText(discount, currency, language);
  const offer = inLanguage(discount.description, language) + (conditions && ` (${conditions})`);
  return (
    <div className={ui.columns}>
      <section className="panel stack">
        <h2>
          {o.code} <span className={styles.code}>{code}</span>
        </h2>
        {state === "running" || state === "scheduled" ? (
          <ShareLink url={link} message={`${offer}\n${o.invitation(code)}`} />
        ) : (
          <Notice tone="info">{o.notTaken[state]}</Notice>
        )}
      </section>
      <section className="panel stack">
        <h2>{o.usesOf(uses, max_uses)}</h2>
        {uses > 0 && (
          <dl className={styles.sales}>
            <dt>{o.sales}</dt>
            {sales.map((sold) => (
              <dd key={sold.currency}>{showAmount(sold.amount, sold.currency)}</dd>
            ))}
          </dl>
        )}
        <p className="muted">{o.usesHint}</p>
        {uses > 0 && (
          <Link className={button.secondary} to={codeOrdersPath(id)}>
            {o.seeOrders}
          </Link>
        )}
      </section>
    </div>
  );
}
