import { type ReactNode, useEffect, useRef } from "react";
import type { ProductPage } from "#contract/catalog.ts";
import { MAX_SHOP_PAGES } from "#domain/store/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { type ShopFilters, shopPath } from "../../state/shop-filters.ts";
import { showMore } from "./load-shop.ts";

/** A link to the same list with one more page. Its address comes from what is shown, so two taps add one page. */
export function ShowMore({ list, filters }: { list: ProductPage; filters: ShopFilters }): ReactNode {
  const t = useTexts();
  const isHydrated = useHydrated();
  const { data: products, current_page, last_page } = list.data;
  const pages = current_page - Number(filters.page ?? 1) + 2;
  const adds = pages <= MAX_SHOP_PAGES;
  const path = shopPath(
    adds ? { ...filters, pages: `${pages}` } : { ...filters, page: `${current_page + 1}`, pages: undefined },
  );
  const countAtTap = useRef<number>(undefined);

  useEffect(() => {
    // A keyboard or a screen reader goes on from the first new product.
    const added = products[countAtTap.current ?? -1];
    if (added) document.querySelector<HTMLElement>(`#shop-${added.id} a`)?.focus({ preventScroll: true });
    countAtTap.current = undefined;
  }, [products]);

  useEffect(() => {
    if (adds) showMore.now = { path, list, failure: t.catalog.moreFailed };
    return () => {
      showMore.now = undefined;
    };
  });

  return (
    current_page < last_page && (
      <Link
        className={button.primary}
        // A page that loads anew opens where the last one ended.
        to={adds && !isHydrated ? `${path}#shop-${products[products.length - 1]?.id}` : path}
        rel="nofollow"
        replace={adds}
        preventScrollReset={adds}
        onClick={() => {
          countAtTap.current = products.length;
        }}
      >
        {t.catalog.showMore}
      </Link>
    )
  );
}
