import type { ReactNode } from "react";
import { useRouteLoaderData } from "react-router";
import type { StoreInfo } from "#contract/settings.ts";

export function useStoreName(): string {
  return useRouteLoaderData<StoreInfo>("office")?.store_name ?? "";
}

export function OfficeTitle({ title }: { title: string }): ReactNode {
  return <title>{`${title} · ${useStoreName()}`}</title>;
}
