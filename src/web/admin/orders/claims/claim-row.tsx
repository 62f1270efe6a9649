import type { ReactNode } from "react";
import type { Claim } from "#contract/orders.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import ui from "../../ui/admin-ui.module.css";
import { claimPath } from "./api.ts";

export function ClaimRow({ claim, children }: { claim: Claim; children: ReactNode }): ReactNode {
  return (
    <li>
      <Link className={ui.row} to={claimPath(claim.id)}>
        <span className={ui.grow}>
          <b>{claim.summary}</b> {claim.answer && <span>{claim.outcome}</span>}{" "}
          <small className="muted">{children}</small>
        </span>
        <Icon name="right" size={16} />
      </Link>
    </li>
  );
}
