import { useRouteLoaderData } from "react-router";
import type { User } from "#contract/accounts.ts";
import type { Pulse } from "#contract/admin/pulse.ts";
import type { StoreInfo } from "#contract/settings.ts";

export interface AdminData {
  info: StoreInfo;
  user: User;
  /** As the page arrived. Null for someone who is not of the team. */
  pulse: Pulse | null;
}

export function useAdmin(): AdminData {
  const admin = useRouteLoaderData<AdminData>("admin");
  if (!admin) throw new Error("This is only for the screens of the back office.");
  return admin;
}
