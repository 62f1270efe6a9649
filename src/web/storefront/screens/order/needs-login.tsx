import type { ReactNode } from "react";
import { ownOrderPath } from "#domain/orders/order-address.ts";
import { withQuery } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useStore } from "../../state/store-data.ts";

/** Says why an account's order shows less at its private link. Someone else who is logged in gets no link to log in. */
export function NeedsLogin({ id }: { id: number }): ReactNode {
  const t = useTexts().order;
  const { user } = useStore();
  return (
    <Notice tone="info">
      {t.needsLogin}{" "}
      {!user && <Link to={withQuery("/login", { return_to: ownOrderPath(id) })}>{t.logIn}</Link>}
    </Notice>
  );
}
