import { type ReactNode, type SubmitEvent, useLayoutEffect, useRef, useState } from "react";
import { useActionData, useNavigate } from "react-router";
import type { Product } from "#contract/catalog.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { formatTotal } from "#domain/money/money.ts";
import { loweringTiers, shownTotal } from "#domain/money/shown-price.ts";
import { MAX_QUANTITY } from "#domain/store/limits.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CsrfField } from "#web/ui/forms/csrf-field.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { Estimate } from "../../parts/cart/estimate.tsx";
import stepper from "../../parts/cart/stepper.module.css";
import { stepName } from "../../parts/cart/stepper.tsx";
import { setQuantity } from "../../state/cart/cart-store.ts";
import { useEarlyTapsOn } from "../../state/cart/early-taps.ts";
import {
  addQuantities,
  canStep,
  limitsBeside,
  parseQuantity,
  pricesBeside,
  stepTyped,
} from "../../state/cart/quantity.ts";
import { refusalText } from "../../state/cart/refusal-text.ts";
import { useCart } from "../../state/cart/use-cart.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./product.module.css";

export function BuyForm({ product }: { product: Product }): ReactNode {
  const t = useTexts();
  const { currency } = useStore();
  const { savesData } = usePageMode();
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const inCart = useCart().quantityOf(product.id);
  const { name, unit, step = 1, max_per_order } = product;
  const limits = limitsBeside(inCart, product);
  const prices = pricesBeside(inCart, product);
  const refused = useActionData<FormResult>();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(refused?.values.quantity ?? String(step));
  const [error, setError] = useState(refusalText({ errors: refused?.errors, ...refused?.failure }, t));
  const quantity = parseQuantity(typed, product);
  // On a slow connection this page stays after "buy now", with the cart already changed.
  const beforeBuying = useRef<number>(undefined);

  useEarlyTapsOn(product);

  // Keeps what was typed before scripts arrived.
  useLayoutEffect(() => setTyped(input.current?.value ?? ""), []);

  function change(value: number | string): void {
    setTyped(String(value));
    setError(undefined);
  }

  function refuse(text: string): void {
    setError(text);
    input.current?.focus();
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (quantity === null) {
      const size = stepName(product);
      refuse(size ? t.cart.offStep(name, size) : t.cart.badQuantity);
      return;
    }
    const isBuying = event.nativeEvent.submitter?.getAttribute("name") === "buy_now";
    const before = isBuying ? (beforeBuying.current ?? inCart) : inCart;
    const total = addQuantities(before, quantity);
    // With no connection, the store could not say so until much later.
    if (max_per_order && total > max_per_order) {
      refuse(`${name}: ${t.catalog.atMost(showAmount(max_per_order, unit)).toLowerCase()}.`);
      return;
    }
    beforeBuying.current = isBuying ? before : undefined;
    setQuantity(product, total);
    // A quantity that the server is about to refuse stays on this page, where it can be corrected.
    const isTooMany = total > Math.min(product.stock ?? MAX_QUANTITY, MAX_QUANTITY);
    if (isBuying && !isTooMany) void navigate("/cart");
  }

  return (
    <form id="buy" method="post" className={`panel ${styles.buy}`} onSubmit={submit}>
      <CsrfField />
      <input type="hidden" name="product_id" value={product.id} />
      <input type="hidden" name="in_cart" value={inCart} />
      <div className={unit ? `${styles.amount} ${styles.weight}` : styles.amount}>
        <div className={isHydrated ? stepper.stepper : `${stepper.stepper} ${styles.unscripted}`}>
          <button
            type="button"
            data-repeats
            data-step="-1"
            disabled={!canStep(typed, -1, limits)}
            aria-label={t.cart.fewer(name, stepName(product))}
            onClick={() => change(stepTyped(typed, -1, limits))}
          >
            <Icon name="minus" size={18} />
          </button>
          <input
            ref={input}
            name="quantity"
            inputMode={unit ? "decimal" : "numeric"}
            autoComplete="off"
            value={typed}
            aria-label={unit ? `${t.cart.quantity} (${unit})` : t.cart.quantity}
            aria-invalid={error !== undefined}
            onChange={({ target }) => change(target.value)}
          />
          {unit}
          <button
            type="button"
            data-repeats
            data-step="1"
            disabled={!canStep(typed, 1, limits)}
            aria-label={t.cart.more(name, stepName(product))}
            onClick={() => change(stepTyped(typed, 1, limits))}
          >
            <Icon name="plus" size={18} />
          </button>
        </div>
        <p>
          <span className="muted">{t.common.subtotal}</span>{" "}
          <b data-price={savesData ? JSON.stringify([prices, limits, currency]) : undefined}>
            {quantity === null ? "—" : formatTotal(shownTotal({ product: prices, quantity }), currency)}
          </b>
          {unit && <Estimate />}
        </p>
      </div>
      {error && (
        <Notice tone="error" autoFocus>
          {error}
        </Notice>
      )}
      <div className={styles.buttons}>
        <button type="submit" className={button.primary} data-adds>
          {t.cart.addToCart}
        </button>
        <button type="submit" className={button.secondary} name="buy_now">
          {t.catalog.buyNow}
        </button>
      </div>
      {inCart > 0 && (
        <Notice tone="success">
          {t.catalog.inCart(showAmount(inCart, unit))}{" "}
          {loweringTiers(product).length > 0 && t.catalog.countsForTier} <Link to="/cart">{t.cart.view}</Link>
        </Notice>
      )}
    </form>
  );
}
