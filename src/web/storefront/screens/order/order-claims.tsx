import type { ReactNode } from "react";
import type { LinkedOrder } from "#contract/orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { ClaimOutcome } from "../../parts/order/claim-outcome.tsx";
import styles from "../../parts/order/order.module.css";

/** The forms have a screen of their own, which no purchase downloads. */
export function OrderClaims({
  linked: { claims, claim_until, order_url },
}: {
  linked: LinkedOrder;
}): ReactNode {
  const t = useTexts().order;
  if (!claims && !claim_until) return null;
  return (
    <section className="panel stack">
      <h2>{claims ? t.claims : t.anyProblem}</h2>
      {claims?.map((claim) => (
        <div key={claim.id}>
          <b>{claim.summary}</b>
          <ClaimOutcome claim={claim} />
        </div>
      ))}
      <div className={styles.actions}>
        <Link className={button.secondary} to={`${order_url}/claims`}>
          {claim_until ? t.reportProblem : t.seeClaims}
        </Link>
      </div>
    </section>
  );
}
