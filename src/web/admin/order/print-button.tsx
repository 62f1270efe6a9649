import type { ReactNode } from "react";
import button from "#web/ui/button.module.css";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useOrderTexts } from "../orders/texts.ts";
import { OfficeIcon } from "../ui/office-icon.tsx";

export function PrintButton(): ReactNode {
  const o = useOrderTexts().order;
  const isHydrated = useHydrated();
  return (
    <button type="button" className={button.quiet} disabled={!isHydrated} onClick={() => print()}>
      <OfficeIcon name="printer" />
      {o.print}
    </button>
  );
}
