import type { ReactNode } from "react";
import button from "#web/ui/button.module.css";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { AdminIcon } from "../ui/admin-icon.tsx";
import { useOrderTexts } from "./texts.ts";

export function PrintButton(): ReactNode {
  const o = useOrderTexts().order;
  const isHydrated = useHydrated();
  return (
    <button type="button" className={button.quiet} disabled={!isHydrated} onClick={() => print()}>
      <AdminIcon name="printer" />
      {o.print}
    </button>
  );
}
