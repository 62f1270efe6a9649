import type { ReactNode } from "react";
import { useParams } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import styles from "../../parts/order/order.module.css";

/** For a delivered order's page. The forms have a screen of their own, since an order may hold many products. */
export function RateOrder(): ReactNode {
  const t = useTexts();
  const { token = "" } = useParams();
  return (
    <section className={`panel ${styles.invitation}`} aria-label={t.ratings.invitation}>
      <div>
        <h2>{t.ratings.invitation}</h2>
        <p className="muted">{t.ratings.invitationHelp}</p>
      </div>
      <Link className={button.primary} to={`/order/${encodeURIComponent(token)}/ratings`}>
        {t.ratings.rate}
      </Link>
    </section>
  );
}
