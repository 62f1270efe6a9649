import type { ReactNode } from "react";
import type { CartItem } from "#contract/cart.ts";
import { formatMoney, formatTotal } from "#domain/money/money.ts";
import { WEIGHT_TOLERANCE_PERCENT } from "#domain/orders/amendment.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { discountLine } from "../../parts/cart/discount-line.ts";
import { Estimate, hasWeights } from "../../parts/cart/estimate.tsx";
import { LineName } from "../../parts/cart/line-name.tsx";
import { LineNotes } from "../../parts/cart/line-notes.tsx";
import { Totals } from "../../parts/cart/totals.tsx";
import { itemTotal } from "../../state/cart/cart-view.ts";
import type { Bill } from "../../state/checkout/bill.ts";
import styles from "./checkout.module.css";

/** On a phone a longer list is folded, unless a line has changed. */
const UNFOLDED_LINES = 3;

const urgency = ({ problem, previous_price }: CartItem): number =>
  problem ? 2 : Number(previous_price !== undefined);

export function BillLines({ bill: { quote, currency, shipping, total } }: { bill: Bill }): ReactNode {
  const t = useTexts();
  const shippingText =
    shipping === null
      ? t.checkout.shippingPending
      : shipping === 0
        ? t.delivery.free
        : formatMoney(shipping, currency);
  // The list is short and scrolls, so what has changed goes first, and a new first line is drawn at its top.
  const items = [...quote.items].sort((a, b) => urgency(b) - urgency(a));
  const isEstimate = hasWeights(items);
  const changed = items.filter(urgency).map((item) => [item.product.id, itemTotal(item), urgency(item)]);
  return (
    <>
      {items.length > UNFOLDED_LINES && changed.length === 0 && (
        <details className={`${styles.door} ${styles.fold}`} suppressHydrationWarning>
          <summary>
            {t.checkout.products} ({items.length})
          </summary>
        </details>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ul key={changed.join()} className={styles.lines} tabIndex={0} aria-label={t.checkout.products}>
        {items.map((item) => (
          <li key={item.product.id}>
            <p>
              <LineName {...item.product} quantity={item.quantity} />
              <LineNotes item={item} currency={currency} />
            </p>
            {!item.problem && (
              <span>
                {formatMoney(itemTotal(item), currency)}
                {item.product.unit && <Estimate />}
              </span>
            )}
          </li>
        ))}
      </ul>
      <Totals
        subtotal={formatMoney(quote.subtotal, currency)}
        discount={discountLine(quote.discount, currency)}
        shipping={shippingText}
        total={formatTotal(total, currency)}
        totalLabel={shipping === null ? t.checkout.totalWithoutShipping : undefined}
        isEstimate={isEstimate}
      />
      {isEstimate && <p className="muted">{t.checkout.realWeight(WEIGHT_TOLERANCE_PERCENT)}</p>}
    </>
  );
}
