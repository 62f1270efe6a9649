import { useRouteLoaderData } from "react-router";
import type { Frame } from "#contract/frame.ts";

/** What every page of the storefront has, as it was when the page loaded. `useCart` and `useIsWished` are up to date. */
export type StoreData = Omit<Frame, "wished_ids"> & { wishedIds: number[] };

export function useStore(): StoreData {
  const store = useRouteLoaderData<StoreData>("store");
  if (!store) throw new Error("Only screens inside the storefront's layout have the store's data.");
  return store;
}
