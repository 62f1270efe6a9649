import { useRouteLoaderData } from "react-router";
import type { User } from "#contract/accounts.ts";
import type { Cart } from "#contract/cart.ts";
import type { Category } from "#contract/catalog.ts";
import type { Currency } from "#contract/currencies.ts";
import type { BestDiscount } from "#contract/discounts.ts";
import type { StoreInfo } from "#contract/settings.ts";
import { getSessionUser } from "#web/api/accounts.ts";
import { getBestDiscount, getCart } from "#web/api/cart.ts";
import type { ApiClient } from "#web/api/client.ts";
import { getCategories, getCurrencies, getStoreInfo } from "#web/api/store.ts";
import { getWishedIds } from "#web/api/wishlist.ts";
import { readSavedCart } from "../cart/saved-cart.ts";

/** What every page of the storefront has. */
export interface StoreData {
  /** Null for a guest. */
  user: User | null;
  info: StoreInfo;
  categories: Category[];
  currencies: Currency[];
  currency: Currency;
  /** As it was when the page loaded. `useCart` has it as it is now. */
  cart: Cart;
  discount: BestDiscount | null;
  /** As they were when the page loaded. `useIsWished` knows of later changes. */
  wishedIds: number[];
}

export async function loadStoreData(api: ApiClient): Promise<StoreData> {
  const [user, currencies, categories, info, cart, wished] = await Promise.all([
    getSessionUser(api),
    getCurrencies(api),
    getCategories(api),
    getStoreInfo(api),
    getCart(api),
    getWishedIds(api),
  ]);
  return {
    user,
    info: info.data,
    categories: categories.data,
    currencies: currencies.data,
    currency: currencies.current_currency,
    cart,
    wishedIds: wished.data,
    discount: await getBestDiscount(api, cart.data),
  };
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
