import type { ReactNode } from "react";
import { comboStock } from "#domain/catalog/availability.ts";
import { fromThousandths, toThousandths } from "#domain/catalog/quantity.ts";
import { lineTotal, percentOff } from "#domain/money/money.ts";
import { priceAt } from "#domain/money/tiers.ts";
import { showAmount } from "../../../amounts.ts";
import { useProductTexts } from "../../texts.ts";
import styles from "./selling.module.css";
import { useSellingTexts } from "./texts.ts";
import type { Parts } from "./use-parts.ts";

interface Props {
  contents: Parts["contents"];
  /** Null while none has been typed. */
  price: number | null;
  currency: string;
}

/** What helps to price a combo: its parts' total, the saving, and how many can be made. */
export function ComboFigures({ contents, price, currency }: Props): ReactNode {
  const s = useSellingTexts().parts;
  const { enoughFor } = useProductTexts();
  if (!contents) return null;
  // As in the store, where 24 loose cans would reach their wholesale price.
  const apart = contents.reduce(
    (sum, { product: { price, tiers }, quantity }) =>
      sum + lineTotal(priceAt(price, tiers, fromThousandths(quantity)), quantity),
    0,
  );
  const times = comboStock(
    contents.map(({ product: { product_id, stock, is_archived }, quantity }) => ({
      product: { id: product_id, stock: is_archived ? 0 : toThousandths(stock), maxPerOrder: null },
      quantity,
    })),
  );
  const figures = [
    [s.apart, showAmount(apart, currency)],
    price !== null &&
      (price > apart
        ? [s.dearer, showAmount(price - apart, currency)]
        : [s.saving, `${showAmount(apart - price, currency)} (${percentOff(apart, price)}\u00a0%)`]),
    [enoughFor, times === null ? s.unlimited : String(fromThousandths(times))],
  ].filter((figure) => figure !== false);
  return (
    <dl className={styles.figures}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
