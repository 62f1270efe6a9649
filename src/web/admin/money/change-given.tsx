import type { ComponentProps, ReactNode } from "react";
import { useSearchParams } from "react-router";
import { withParameter } from "#web/ui/address-notice.tsx";
import ui from "../ui/admin-ui.module.css";
import { ChangeDue } from "./change-due.tsx";

/** After money is taken, the address names the order, so that its change stays on the screen through a reload. */

export function showingChange(path: string, orderId: string): string {
  return withParameter(path, "change", orderId);
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

export function ChangeJustRecorded({
  orderId,
  change,
}: Pick<ComponentProps<typeof ChangeDue>, "change"> & { orderId: number }): ReactNode {
  const [query] = useSearchParams();
  if (query.get("change") !== String(orderId) || change.length === 0) return null;
  return (
    <div ref={bringIntoView} className={ui.screenOnly}>
      <ChangeDue change={change} />
    </div>
  );
}
