import { type ReactNode, useState } from "react";
import { formatMoney } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { type ShopFilters, shopPath } from "../../state/shop-filters.ts";
import { useStore } from "../../state/store-data.ts";
import { FilterForm } from "./filter-form.tsx";
import styles from "./price-filter.module.css";

/** In minor units. */
const MIN_DISTANCE = 10;

interface Props {
  filters: ShopFilters;
  /** The cheapest and the dearest of the products found. */
  floor: number;
  ceiling: number;
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Two native sliders on one track. Needs a key that changes with its props. */
export function PriceFilter({ filters, floor, ceiling }: Props): ReactNode {
  const t = useTexts();
  const { currency } = useStore();
  const { min, max, page, ...kept } = filters;
  const [low, setLow] = useState(clamp(Number(min ?? floor), floor, ceiling));
  const [high, setHigh] = useState(clamp(Number(max ?? ceiling), floor, ceiling));
  const percent = (value: number): number => ((value - floor) / (ceiling - floor || 1)) * 100;
  const range = { min: floor, max: ceiling, disabled: ceiling - floor < MIN_DISTANCE };

  return (
    <FilterForm kept={kept} className={styles.filter}>
      <p className={styles.values}>
        <span>{formatMoney(low, currency)}</span>
        <span>{formatMoney(high, currency)}</span>
      </p>
      <div className={styles.slider}>
        <span style={{ left: `${percent(low)}%`, right: `${100 - percent(high)}%` }} />
        <input
          type="range"
          {...range}
          name="min"
          value={low}
          // When the thumbs meet at the top, this one must be the one within reach.
          style={{ zIndex: percent(low) > 50 ? 1 : 0 }}
          aria-label={t.catalog.minPrice}
          aria-valuetext={formatMoney(low, currency)}
          onChange={({ target }) => setLow(clamp(target.valueAsNumber, floor, high - MIN_DISTANCE))}
        />
        <input
          type="range"
          {...range}
          name="max"
          value={high}
          aria-label={t.catalog.maxPrice}
          aria-valuetext={formatMoney(high, currency)}
          onChange={({ target }) => setHigh(clamp(target.valueAsNumber, low + MIN_DISTANCE, ceiling))}
        />
      </div>
      <button type="submit" className={button.secondary}>
        {t.catalog.filter}
      </button>
      {(min || max) && (
        <Link className={button.quiet} to={shopPath(kept)}>
          {t.catalog.clearPrice}
        </Link>
      )}
    </FilterForm>
  );
}
