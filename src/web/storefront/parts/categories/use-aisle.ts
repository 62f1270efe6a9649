import { useRouteLoaderData, useSearchParams } from "react-router";
import type { Category, ProductPage } from "#contract/catalog.ts";
import { useStore } from "../../state/store-data.ts";

interface Aisle {
  /** The frame's categories, led by `top` if it is not among them. */
  tops: Category[];
  current?: Category;
  /** The category that `current` is, or belongs to. */
  top?: Category;
  /** The subcategories of `top`. */
  below: Category[];
  /** In the shop, with no category selected. */
  isAll: boolean;
}

/** Where the shopper is among the categories. Only the shop's own reply has subcategories. */
export function useAisle(): Aisle {
  const { categories } = useStore();
  const shop = useRouteLoaderData<Partial<ProductPage>>("shop");
  const id = Number(useSearchParams()[0].get("category"));
  const aisle = shop?.aisle ?? [];
  const [top, ...below] = aisle;
  return {
    tops: top && !categories.some((each) => each.id === top.id) ? [top, ...categories] : categories,
    current: aisle.find((each) => each.id === id),
    top,
    below,
    isAll: !!shop && !id,
  };
}
