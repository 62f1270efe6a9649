import type { MouseEvent, ReactNode } from "react";
import { useActionData } from "react-router";
import { PICKUP_PLACE } from "#domain/delivery/chosen-place.ts";
import { formatMoney, formatTotal } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { type FormResult, resultOf } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { CodeField } from "../../parts/cart/code-field.tsx";
import { discountLine } from "../../parts/cart/discount-line.ts";
import { hasWeights } from "../../parts/cart/estimate.tsx";
import { Totals } from "../../parts/cart/totals.tsx";
import { PlaceAndDay } from "../../parts/destination/delivery-promise.tsx";
import { useDelivery } from "../../parts/destination/use-delivery.ts";
import { useCart } from "../../state/cart/use-cart.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./cart.module.css";
import { nextGoal } from "./next-goal.ts";

/** A code that is typed but not applied would be left behind. */
function applyTypedCode(event: MouseEvent): void {
  const field = document.querySelector<HTMLInputElement>("#code [name=coupon]");
  if (!field?.value.trim()) return;
  event.preventDefault();
  field.form?.requestSubmit();
}

export function CartSummary(): ReactNode {
  const t = useTexts();
  const { currency } = useStore();
  const { items, subtotal, discount, total, isCheckingDiscount, isDiscountUnknown } = useCart();
  const result = resultOf("code", useActionData<FormResult>());
  const delivery = useDelivery();
  const shipping = delivery.standing?.shipping;
  const isPriced = shipping !== undefined;
  const isPickup = delivery.destination?.place === PICKUP_PLACE;
  const money = (amount: number): string => formatTotal(amount, currency);
  const goal = nextGoal(delivery.standing, discount?.next, t.delivery, money);
  const plain = isPickup ? t.delivery.pickup : isPriced ? t.cart.withShipping : t.cart.shippingLater;
  return (
    <section className={`panel stack ${styles.summary}`} aria-label={t.cart.summary}>
      <h2>{t.cart.summary}</h2>
      <PlaceAndDay {...delivery} />
      <Totals
        subtotal={formatMoney(subtotal, currency)}
        discount={discountLine(discount, currency)}
        shipping={
          isPriced && !isPickup ? (shipping ? formatMoney(shipping, currency) : t.delivery.free) : undefined
        }
      />
      <CheckedForm id="code" result={result} draft={false} replace preventScrollReset>
        <CodeField verdict={discount?.coupon?.message} refused={result?.values.coupon} />
        {!result?.errors?.coupon && <FormFailure />}
      </CheckedForm>
      {isDiscountUnknown && <Notice tone="info">{t.cart.discountUnknown}</Notice>}
      <div className={styles.bar}>
        {goal && <progress value={total} max={total + goal.missing} aria-hidden="true" />}
        {/* Always one line, so that the button never moves. */}
        <p className="muted" data-testid="goal">
          {isCheckingDiscount ? t.cart.checkingDiscounts : (goal?.message ?? plain)}
        </p>
        <Totals
          total={money(total + (shipping ?? 0))}
          totalLabel={isPriced || isPickup ? undefined : t.checkout.totalWithoutShipping}
          isEstimate={hasWeights(items)}
        />
        <Link className={button.primary} to="/checkout" onClick={applyTypedCode}>
          {t.cart.checkout}
        </Link>
      </div>
      <Link className={button.secondary} to="/cart/share">
        {t.cart.share}
      </Link>
    </section>
  );
}
