import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { useOrderTexts } from "./texts.ts";

/** What the buyer wants done about missing goods. */
export function BuyersChoice({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts().order;
  return (
    <p>
      {o.ifMissing} <b>{o.missingChoices[order.if_missing ?? "unsaid"]}</b>
    </p>
  );
}
