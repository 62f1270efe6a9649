import type { ReactNode } from "react";
import { ownOrderPath } from "#domain/order-address.ts";
import { useTexts } from "#web/i18n/texts.ts";

/** Says how to find the order again. An address that needs the session is not worth keeping or sharing. */
export function KeepLink({ id, orderUrl }: { id: number; orderUrl: string }): ReactNode {
  const t = useTexts().order;
  return <p className="muted">{orderUrl === ownOrderPath(id) ? t.inAccount : t.keepLink}</p>;
}
