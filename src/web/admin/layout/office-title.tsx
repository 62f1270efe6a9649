import type { ReactNode } from "react";
import { useOffice } from "./office-data.ts";

export function OfficeTitle({ title }: { title: string }): ReactNode {
  return <title>{`${title} · ${useOffice().info.store_name}`}</title>;
}
