import { type ReactNode, useEffect, useRef } from "react";
import { type ActionFunctionArgs, type LoaderFunctionArgs, useActionData, useLoaderData } from "react-router";
import type { CartNews } from "#contract/cart.ts";
import { getCart, removeCartItem, setCartItem, settleCartNews } from "#web/api/cart.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import {
  type FormAction,
  type FormReply,
  type FormResult,
  formAction,
  readForm,
  refusedForm,
  returnPath,
  seeOther,
} from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { isAboutCode, sendCode } from "../../parts/cart/code-field.tsx";
import { EmptyCart } from "../../parts/cart/empty-cart.tsx";
import { PageMeta } from "../../parts/page-meta.tsx";
import { refreshCart } from "../../state/cart/cart-store.ts";
import { fillCartOnServer } from "../../state/cart/fill-on-server.ts";
import { refusalText } from "../../state/cart/refusal-text.ts";
import { useCart } from "../../state/cart/use-cart.ts";
import styles from "./cart.module.css";
import { CartSummary } from "./cart-summary.tsx";
import { CartTable } from "./cart-table.tsx";
import { NewsNotice } from "./news-notice.tsx";

export async function loader({ context }: LoaderFunctionArgs): Promise<CartNews | null> {
  const cart = await attempt(getCart(context.get(apiContext)));
  return cart instanceof ApiError ? null : (cart.news ?? null);
}

/** The page opens at once, with or without a connection, and `refreshCart` brings the news. */
export function clientLoader(): null {
  return null;
}

/** Every `LineForm` posts here when there are no scripts. */
export const action: FormAction = formAction(async (api, values) => {
  const { product_id = "", quantity = "" } = values;
  if (values.news) await settleCartNews(api, values.news);
  else if (isAboutCode(values)) await sendCode(api, values);
  else if ("remove" in values) await removeCartItem(api, product_id);
  else await setCartItem(api, product_id, quantity);
  return seeOther(returnPath(values, "/cart"));
});

/** Only for `NewsNotice` and `CodeField`. */
export async function clientAction({ request, context }: ActionFunctionArgs): Promise<FormReply | null> {
  const values = await readForm(request);
  return fillCartOnServer(values, async () => {
    const api = context.get(apiContext);
    const reply = await attempt(values.news ? settleCartNews(api, values.news) : sendCode(api, values));
    if (reply instanceof ApiError) return refusedForm(values, reply);
    // So that an order made with no connection has the code.
    import("../../state/saved-copies/save-checkout.ts")
      .then(({ saveCheckout }) => saveCheckout())
      .catch(() => undefined);
    return null;
  });
}

export default function CartPage(): ReactNode {
  const t = useTexts();
  const loaded = useLoaderData<CartNews | null>();
  const { items, news = loaded } = useCart();
  const refused = useActionData<FormResult>();

  // Reached by a link, the page shows the local copy at once and checks it meanwhile.
  const isLocalCopy = useRef(useHydrated());
  useEffect(() => {
    if (isLocalCopy.current) void refreshCart();
    // Whoever sends their cart comes back to it from a chat.
    const check = (): unknown => document.hidden || refreshCart();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, []);
  const notice = news && (news.is_cancelled || items.length > 0) && <NewsNotice news={news} />;

  return (
    <>
      <PageMeta title={t.cart.title} isPrivate />
      {refused && !isAboutCode(refused.values) && (
        <Notice tone="error">
          {refusalText({ errors: refused.errors, ...refused.failure }, t) ?? t.common.networkError}{" "}
          <Link to={returnPath(refused.values, "/shop")}>{t.cart.keepShopping}</Link>
        </Notice>
      )}
      {items.length === 0 ? (
        <>
          {notice}
          <EmptyCart />
        </>
      ) : (
        <>
          <h1>{t.cart.title}</h1>
          {notice}
          <div className={styles.columns}>
            <div className={`panel ${styles.lines}`}>
              <CartTable items={items} />
              <p>
                <Link className={button.quiet} to="/shop">
                  {t.cart.keepShopping}
                </Link>
                <Link className={button.quiet} to="/list">
                  {t.cart.fromList}
                </Link>
              </p>
            </div>
            <CartSummary />
          </div>
        </>
      )}
    </>
  );
}
