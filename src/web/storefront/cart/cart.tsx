import { type ReactNode, useEffect, useRef } from "react";
import { type ActionFunctionArgs, useActionData } from "react-router";
import { formatMoney, formatTotal } from "#domain/money.ts";
import { removeCartItem, setCartItem } from "#web/api/cart.ts";
import { ApiError, apiContext, attempt } from "#web/api/client.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { type FormReply, type FormResult, readForm, refusedForm } from "#web/ui/forms/form-result.ts";
import { returnPath, seeOther } from "#web/ui/forms/return-to.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { PageMeta } from "../layout/page-meta.tsx";
import { useStore } from "../layout/store-data.ts";
import styles from "./cart.module.css";
import { refreshCart } from "./cart-store.ts";
import { CartTable } from "./cart-table.tsx";
import { discountLine } from "./discount-line.ts";
import { EmptyCart } from "./empty-cart.tsx";
import { refusalText } from "./refusal-text.ts";
import { Totals } from "./totals.tsx";
import { useCart } from "./use-cart.ts";

/** Every `LineForm` posts here when there are no scripts. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response | FormReply> {
  const api = context.get(apiContext);
  const values = await readForm(request);
  const { product_id = "", quantity = "" } = values;
  const reply = await attempt(
    "remove" in values ? removeCartItem(api, product_id) : setCartItem(api, product_id, quantity),
  );
  return reply instanceof ApiError ? refusedForm(values, reply) : seeOther(returnPath(values, "/cart"));
}

export default function CartPage(): ReactNode {
  const t = useTexts();
  const { items } = useCart();
  const refused = useActionData<FormResult>();

  // Reached by a link, the page shows the local copy at once and checks it meanwhile.
  const isLocalCopy = useRef(useHydrated());
  useEffect(() => {
    if (isLocalCopy.current) void refreshCart();
  }, []);

  return (
    <>
      <PageMeta title={t.cart.title} isPrivate />
      {refused && (
        <Notice tone="error">
          {refusalText({ errors: refused.errors, ...refused.failure }, t)}{" "}
          <Link to={returnPath(refused.values, "/shop")}>{t.cart.keepShopping}</Link>
        </Notice>
      )}
      {items.length === 0 ? (
        <EmptyCart />
      ) : (
        <>
          <h1>{t.cart.title}</h1>
          <div className={styles.columns}>
            <div className={`panel ${styles.lines}`}>
              <CartTable items={items} />
            </div>
            <CartSummary />
          </div>
        </>
      )}
    </>
  );
}

function CartSummary(): ReactNode {
  const t = useTexts();
  const { currency } = useStore();
  const { subtotal, discount, total, isCheckingDiscount, isDiscountUnknown } = useCart();
  return (
    <section className={`panel stack ${styles.summary}`} aria-label={t.cart.summary}>
      <h2>{t.cart.summary}</h2>
      <Totals
        subtotal={formatMoney(subtotal, currency)}
        discount={discountLine(discount, currency)}
        total={formatTotal(total, currency)}
      />
      {isDiscountUnknown && <Notice tone="info">{t.cart.discountUnknown}</Notice>}
      <p className="muted">{isCheckingDiscount ? t.cart.checkingDiscounts : t.cart.shippingLater}</p>
      <Link className={button.primary} to="/checkout">
        {t.cart.checkout}
      </Link>
      <Link className={button.secondary} to="/cart/share">
        {t.cart.share}
      </Link>
      <Link className={button.quiet} to="/list">
        {t.cart.fromList}
      </Link>
      <Link className={button.quiet} to="/shop">
        {t.cart.keepShopping}
      </Link>
    </section>
  );
}
