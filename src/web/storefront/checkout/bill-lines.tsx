import type { ReactNode } from "react";
import { formatMoney, formatTotal } from "#domain/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { lineTotal } from "../cart/cart-view.ts";
import { discountLine } from "../cart/discount-line.ts";
import { LineNotes } from "../cart/line-notes.tsx";
import { Totals } from "../cart/totals.tsx";
import type { Bill } from "./bill.ts";
import styles from "./checkout.module.css";

export function BillLines({ bill: { quote, currency, shipping, total } }: { bill: Bill }): ReactNode {
  const t = useTexts();
  const shippingText =
    shipping === null
      ? t.checkout.shippingPending
      : shipping === 0
        ? t.checkout.free
        : formatMoney(shipping, currency);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <ul className={styles.lines} tabIndex={0} aria-label={t.checkout.products}>
        {quote.items.map((item) => (
          <li key={item.product.id}>
            <p>
              <b>{item.quantity} ×</b> {item.product.name}
              <LineNotes item={item} currency={currency} />
            </p>
            {!item.problem && <span>{formatMoney(lineTotal(item), currency)}</span>}
          </li>
        ))}
      </ul>
      <Totals
        subtotal={formatMoney(quote.subtotal, currency)}
        discount={discountLine(quote.discount, currency)}
        shipping={shippingText}
        total={formatTotal(total, currency)}
        totalLabel={shipping === null ? t.checkout.totalWithoutShipping : undefined}
      />
    </>
  );
}
