import { useRouteLoaderData } from "react-router";
import type { User } from "#contract/accounts.ts";
import type { StoreInfo } from "#contract/settings.ts";

export interface OfficeData {
  info: StoreInfo;
  user: User;
}

export function useOffice(): OfficeData {
  const office = useRouteLoaderData<OfficeData>("office");
  if (!office) throw new Error("This is only for the screens of the back office.");
  return office;
}
