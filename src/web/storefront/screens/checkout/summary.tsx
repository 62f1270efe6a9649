import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import { formatTotal } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { FormFailure, useField } from "#web/ui/forms/checked-form.tsx";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useScrolledPast } from "#web/ui/use-scrolled-past.ts";
import { useDayTexts } from "../../parts/order/day-texts.ts";
import type { Bill } from "../../state/checkout/bill.ts";
import { seenBill } from "../../state/checkout/seen-bill.ts";
import { useStore } from "../../state/store-data.ts";
import { BillLines } from "./bill-lines.tsx";
import styles from "./checkout.module.css";
import { SessionEnded } from "./session-ended.tsx";

const FIXED_AFTER = 200;

interface Props {
  bill: Bill;
  code: ReactNode;
  destination: ReactNode;
  day: ReactNode;
  remember: ReactNode;
  /** The store refused the day, and `day` shows another. */
  isDayReplaced: boolean;
  isLoggedOut: boolean;
}

export function Summary({
  bill,
  code,
  destination,
  day,
  remember,
  isDayReplaced,
  isLoggedOut,
}: Props): ReactNode {
  const t = useTexts();
  const { currency, total, toMinimum, toFree } = bill;
  const isHydrated = useHydrated();
  const isFixed = useScrolledPast(FIXED_AFTER);
  const isOtherCurrency = currency.short_name !== useStore().currency.short_name;
  return (
    <section className={`panel stack ${styles.summary}`} data-fixed={isFixed} aria-label={t.checkout.summary}>
      <div className={styles.head}>
        <h2>{t.checkout.summary}</h2>
        {/* Without scripts nothing keeps what was typed, so the form must stay open. */}
        <Link className={button.quiet} to="/cart" target={isHydrated ? undefined : "_blank"}>
          {t.checkout.editCart}
        </Link>
      </div>
      <BillLines bill={bill} />
      {toFree && !toMinimum ? (
        <p className="muted">{t.delivery.toFree(formatTotal(toFree, currency))}</p>
      ) : null}
      {code}
      <input type="hidden" name="expected_total" value={total} />
      <input type="hidden" name="expected_currency" value={currency.short_name} />
      <input type="hidden" name="expected_bill" value={JSON.stringify(seenBill(bill))} />
      {destination}
      {day}
      {remember}
      {isOtherCurrency && <Notice tone="info">{t.checkout.otherCurrency(currency.short_name)}</Notice>}
      {isLoggedOut ? <SessionEnded /> : <Confirmation bill={bill} isDayReplaced={isDayReplaced} />}
      <p className="muted">
        {t.checkout.personalData} <Link to="/privacy-policy">{t.pages["privacy-policy"]}</Link>
      </p>
    </section>
  );
}

/** The one button that moves the order on, and whatever stands in its way. */
function Confirmation({ bill, isDayReplaced }: Pick<Props, "bill" | "isDayReplaced">): ReactNode {
  const { confirmAgain } = useDayTexts();
  const { checkout: t, history, delivery, cart } = useTexts();
  const { items } = bill.quote;
  const hasShipping = bill.shipping !== null;
  const isHydrated = useHydrated();
  const isSending = useNavigation().formMethod === "POST";
  const lastIntent = useField("intent").initialValue;
  const cartError = useField("cart").error;
  const unavailable = items.filter(({ problem }) => problem);

  if (unavailable.length > 0) {
    const names = unavailable.map(({ product }) => product.name || t.unknownProduct).join(", ");
    return (
      <>
        <Notice tone="error" autoFocus={Boolean(lastIntent)}>
          {t.unavailable(names)}
        </Notice>
        <button type="submit" className={button.primary} name="intent" value="keep-available" formNoValidate>
          {items.every(({ problem }) => problem?.available === 0) ? t.pickOther : t.keepAvailable}
        </button>
      </>
    );
  }

  if (bill.toMinimum) {
    return (
      <>
        <Notice tone="error" autoFocus={!isHydrated && Boolean(lastIntent)}>
          {delivery.toMinimum(formatTotal(bill.toMinimum, bill.currency))}
        </Notice>
        <Link className={button.primary} to="/shop" target={isHydrated ? undefined : "_blank"}>
          {cart.keepShopping}
        </Link>
        {!isHydrated && (
          <button type="submit" className={button.secondary} name="intent" value="review">
            {t.review}
          </button>
        )}
      </>
    );
  }

  // Without scripts the total cannot follow the choices, so the buyer is shown it before they can confirm.
  const mustReview = !isHydrated && !hasShipping;
  return (
    <>
      {cartError ? (
        <Notice tone="error" autoFocus>
          {cartError} <Link to="/cart">{history.goToCart}</Link>
        </Notice>
      ) : isDayReplaced ? (
        <Notice tone="info">{confirmAgain}</Notice>
      ) : (
        <FormFailure fallback={lastIntent === "code" ? undefined : t.noAnswer} />
      )}
      {hasShipping && (lastIntent === "review" || lastIntent === "keep-available") && (
        <Notice tone="info" autoFocus>
          {t.reviewed}
        </Notice>
      )}
      <button
        type="submit"
        className={button.primary}
        name="intent"
        value={mustReview ? "review" : "place"}
        disabled={isSending}
      >
        {mustReview ? t.review : isSending ? t.placing : t.place}
      </button>
    </>
  );
}
