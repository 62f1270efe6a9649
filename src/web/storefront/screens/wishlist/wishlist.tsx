import { type ReactNode, useEffect } from "react";
import { type LoaderFunctionArgs, redirect, useActionData, useLoaderData } from "react-router";
import type { WishlistPage } from "#contract/wishlist.ts";
import { apiContext } from "#web/api/client.ts";
import { getWishlist, setWish } from "#web/api/wishlist.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { EmptyState } from "#web/ui/empty-state.tsx";
import {
  type FormAction,
  type FormResult,
  formAction,
  returnPath,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { Pagination } from "#web/ui/pagination.tsx";
import { ProductGrid } from "../../parts/cards/product-grid.tsx";
import { orNotFound } from "../../parts/loaders/or-not-found.ts";
import { withSavedCopy } from "../../parts/loaders/with-saved-copy.ts";
import { PageMeta } from "../../parts/page-meta.tsx";
import { useStore } from "../../state/store-data.ts";
import { noteWishes, wishesSent } from "../../state/wishes.ts";

const pathOf = (page: number): string => (page > 1 ? `/wishlist?page=${page}` : "/wishlist");

async function load({ request, context }: LoaderFunctionArgs): Promise<WishlistPage> {
  await wishesSent();
  const page = new URL(request.url).searchParams.get("page");
  const wishlist = await orNotFound(getWishlist(context.get(apiContext), { page }));
  const { current_page, last_page } = wishlist.data;
  // Removing wishes can leave the page past the end.
  if (current_page > last_page) throw redirect(pathOf(last_page));
  return wishlist;
}

export { load as loader };

export const clientLoader: typeof load = withSavedCopy(load);

/** Every `Heart` posts here when there are no scripts. */
export const action: FormAction = formAction(async (api, values) => {
  await setWish(api, Number(values.add ?? values.remove), "add" in values);
  return seeOther(returnPath(values, "/wishlist"));
});

/** A card stays until the page is loaded again, so a heart tapped by mistake is easy to put back. */
export default function Wishlist(): ReactNode {
  const t = useTexts();
  const { wishedIds } = useStore();
  const { data: products, total, current_page, last_page } = useLoaderData<WishlistPage>().data;
  const refused = useActionData<FormResult>();

  useEffect(() => {
    const shown = products.map(({ id }) => id);
    noteWishes(wishedIds, shown);
  }, [wishedIds, products]);

  return (
    <>
      <PageMeta title={t.wishlist.title} isPrivate />
      {refused && (
        <Notice tone="error">
          {refused.failure?.message}{" "}
          <Link to={returnPath(refused.values, "/shop")}>{t.cart.keepShopping}</Link>
        </Notice>
      )}
      {total === 0 ? (
        <EmptyState icon="heart" heading="h1" title={t.wishlist.empty} text={t.wishlist.emptyHelp}>
          <Link className={button.primary} to="/shop">
            {t.common.goToShop}
          </Link>
        </EmptyState>
      ) : (
        <>
          <h1>{t.wishlist.title}</h1>
          <h2 className="visually-hidden">{t.order.products}</h2>
          <ProductGrid products={products} block="wish" isExact eagerCount={4} />
          <Pagination current={current_page} last={last_page} linkTo={pathOf} />
        </>
      )}
    </>
  );
}
