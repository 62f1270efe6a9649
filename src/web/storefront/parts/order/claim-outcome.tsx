import type { ReactNode } from "react";
import type { Claim } from "#contract/orders.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";

export function ClaimOutcome({ claim: { outcome, replacement, voucher } }: { claim: Claim }): ReactNode {
  const t = useTexts().order;
  return (
    <p>
      {outcome} {replacement && <Link to={replacement.order_url}>{t.seeReplacement}</Link>}
      {voucher && <a href={voucher.url}>{t.useVoucher}</a>}
    </p>
  );
}
