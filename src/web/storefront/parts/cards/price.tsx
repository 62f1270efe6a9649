import type { ReactNode } from "react";
import type { ProductSummary } from "#contract/catalog.ts";
import { formatMoney, formatTotal } from "#domain/money/money.ts";
import { perUnit } from "#domain/money/shown-price.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./price.module.css";

/** Sized by the font size of what holds it. */
export function Price({ product }: { product: ProductSummary }): ReactNode {
  const t = useTexts();
  const { currency } = useStore();
  const isReduced = product.computed_price < product.price;
  // The code is small whether or not it is also the symbol: pesos have many digits.
  const [figure, code = ""] = formatTotal(product.computed_price, currency).split(/(\u00a0\S+)$/);
  return (
    <p className={styles.price}>
      <b className={isReduced ? styles.reduced : undefined}>
        {figure}
        <small>{perUnit(code, product.unit)}</small>
      </b>{" "}
      {isReduced && (
        <s>
          <span className="visually-hidden">{t.catalog.priceBefore} </span>
          {formatMoney(product.price, currency)}
        </s>
      )}
    </p>
  );
}

export function PercentOff({ product }: { product: ProductSummary }): ReactNode {
  const percent = product.percent_off ?? 0;
  return percent > 0 && <span className={styles.percent}>−{percent}%</span>;
}

export function Badge({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.badge}>{children}</span>;
}
