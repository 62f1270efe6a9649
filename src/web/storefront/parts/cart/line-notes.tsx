import type { ReactNode } from "react";
import type { CartItem } from "#contract/cart.ts";
import { type CurrencyFormat, formatMoney } from "#domain/money/money.ts";
import { perUnit } from "#domain/money/shown-price.ts";
import { useTexts } from "#web/i18n/texts.ts";
import styles from "./line-notes.module.css";

/** What has happened to a line since the shopper added it. */
export function LineNotes({ item, currency }: { item: CartItem; currency: CurrencyFormat }): ReactNode {
  const t = useTexts();
  const { problem, previous_price } = item;
  if (problem) {
    const texts: Partial<Record<typeof problem.kind, string>> = {
      gone: t.cart.gone,
      sold_out: t.cart.soldOut,
      too_few: `${t.catalog.fewLeft(problem.available, item.product.unit)}.`,
    };
    return <span className={styles.problem}>{problem.message ?? texts[problem.kind]}</span>;
  }
  if (previous_price === undefined) return null;
  return (
    <span className={styles.change}>
      {t.cart.priceChanged(perUnit(formatMoney(previous_price, currency), item.product.unit))}
    </span>
  );
}
