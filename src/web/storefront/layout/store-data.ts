import { useRouteLoaderData } from "react-router";
import type { Frame } from "#contract/frame.ts";
import type { ApiClient } from "#web/api/client.ts";
import { getFrame } from "#web/api/store.ts";
import { readSavedCart } from "../cart/saved-cart.ts";

/** What every page of the storefront has, as it was when the page loaded. `useCart` and `useIsWished` are up to date. */
export type StoreData = Omit<Frame, "wished_ids"> & { wishedIds: number[] };

export async function loadStoreData(api: ApiClient): Promise<StoreData> {
  const { wished_ids, ...frame } = (await getFrame(api)).data;
  return { ...frame, wishedIds: wished_ids };
}

/** The cart in a saved copy is older than the one that the browser keeps. */
export function withLocalCart(saved: StoreData): StoreData {
  const local = readSavedCart();
  if (local?.currency !== saved.cart.currency) return saved;
  const isSame = JSON.stringify(local.items) === JSON.stringify(saved.cart.data);
  return isSame ? saved : { ...saved, cart: { data: local.items, currency: local.currency }, discount: null };
}

export function useStore(): StoreData {
  const store = useRouteLoaderData<StoreData>("store");
  if (!store) throw new Error("Only screens inside the storefront's layout have the store's data.");
  return store;
}
