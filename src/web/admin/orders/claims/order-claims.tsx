import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import ui from "../../ui/admin-ui.module.css";
import { ClaimRow } from "./claim-row.tsx";
import { useClaimTexts } from "./texts.ts";

/** For an order's screen. */
export function OrderClaims({ order: { claims, replaces } }: { order: AdminOrder }): ReactNode {
  const o = useClaimTexts();
  const t = useTexts().order;
  return (
    <>
      {replaces && (
        <Notice tone="info">
          {o.replaces} <Link to={`/admin/orders/${replaces.id}`}>{t.title(replaces.reference)}</Link>
        </Notice>
      )}
      {claims.length > 0 && (
        <section className={`stack ${ui.screenOnly}`}>
          <h2>{o.title}</h2>
          <ul className={ui.rows}>
            {claims.map((claim) => (
              <ClaimRow key={claim.id} claim={claim}>
                {!claim.answer && <span className={ui.warning}>{o.states.open}</span>}{" "}
                <HavanaTime instant={claim.at} />
              </ClaimRow>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
