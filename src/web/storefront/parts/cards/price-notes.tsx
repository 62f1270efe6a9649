import type { ReactNode } from "react";
import type { ListedProduct, ProductSummary } from "#contract/catalog.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { formatMoney } from "#domain/money/money.ts";
import { loweringTiers, perUnit } from "#domain/money/shown-price.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./price.module.css";

/** A card has room for this many. The product's page has them all. */
const BRIEF_TIERS = 2;

interface Props {
  product: ProductSummary & Pick<ListedProduct, "comparable" | "saving">;
  isBrief?: boolean;
}

/** The small print under a price. None of it depends on the cart, so a stepper never moves under the finger. */
export function PriceNotes({ product, isBrief }: Props): ReactNode {
  const t = useTexts().catalog;
  const { currency } = useStore();
  const { comparable, saving, max_per_order, unit } = product;
  const tiers = loweringTiers(product);
  if (!comparable && !saving && tiers.length === 0 && !max_per_order) return null;
  const money = (amount: number, per?: string): string => perUnit(formatMoney(amount, currency), per);
  return (
    <div className={styles.notes}>
      {comparable && <p>{money(comparable.price, comparable.per === "l" ? "L" : comparable.per)}</p>}
      {saving ? <b>{(isBrief ? t.saving : t.savingApart)(money(saving))}</b> : null}
      {tiers.slice(0, isBrief ? BRIEF_TIERS : undefined).map(({ from, price }) => (
        <b key={from}>{t.tier(showAmount(from, unit), money(price, unit), unit)}</b>
      ))}
      {max_per_order ? <p>{t.atMost(showAmount(max_per_order, unit))}</p> : null}
    </div>
  );
}
