import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { formatMoney, toDecimal } from "#domain/money/money.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { type ShopFilters, shopPath } from "../../state/shop-filters.ts";
import { useStore } from "../../state/store-data.ts";
import { FilterForm } from "./filter-form.tsx";
import styles from "./price-filter.module.css";
import { priceStops } from "./price-scale.ts";
import { PRICE_BOXES, typedRange } from "./typed-prices.ts";

/** In minor units. */
const MIN_DISTANCE = 10;

interface Props {
  filters: ShopFilters;
  /** The cheapest and the dearest of the products found. */
  floor: number;
  ceiling: number;
}

/** Two boxes, and two native sliders on one track that only write in them. Needs a key that changes with its props. */
export function PriceFilter({ filters, floor, ceiling }: Props): ReactNode {
  const t = useTexts().catalog;
  const { currency } = useStore();
  const { savesData } = usePageMode();
  const [params] = useSearchParams();
  const { min, max, ...kept } = filters;
  const [range, setRange] = useState<[number, number]>([Number(min ?? floor), Number(max ?? ceiling)]);
  const [low, high] = range;
  const stops = priceStops(floor, ceiling);
  const last = stops.length - 1;
  const placeOf = (price: number): number => Math.min(last, stops.filter((stop) => stop < price).length);
  const percent = (price: number): number => (placeOf(price) / last) * 100;
  const ends = PRICE_BOXES.map((name, end) => ({
    name,
    price: end ? high : low,
    bound: end ? ceiling : floor,
    applied: end ? max : min,
    label: end ? t.maxPrice : t.minPrice,
    set: (price: number) => setRange(end ? [low, price] : [price, high]),
  }));

  return (
    <FilterForm kept={kept} className={styles.filter}>
      {!savesData && ceiling - floor >= MIN_DISTANCE && (
        <div className={styles.slider}>
          <span style={{ left: `${percent(low)}%`, right: `${100 - percent(high)}%` }} />
          {ends.map(({ name, price, bound, label, set }, end) => (
            <input
              key={name}
              type="range"
              max={last}
              value={placeOf(price)}
              // When the thumbs meet at the top, the lower one must be the one within reach.
              style={{ zIndex: !end && percent(low) > 50 ? 1 : 0 }}
              aria-label={label}
              aria-valuetext={formatMoney(price, currency)}
              onChange={({ target }) => {
                const stop = stops[target.valueAsNumber] ?? bound;
                const next = end
                  ? Math.max(stop, low + MIN_DISTANCE)
                  : Math.max(0, Math.min(stop, high - MIN_DISTANCE));
                const box = target.form?.elements.namedItem(name) as HTMLInputElement;
                box.value = next === bound ? "" : toDecimal(next);
                set(next);
              }}
            />
          ))}
        </div>
      )}
      {ends.map(({ name, bound, applied, set }) => (
        <label key={name}>
          {t[name]} ({currency.short_name})
          <input
            name={name}
            inputMode="decimal"
            autoComplete="off"
            defaultValue={params.get(name) ?? (applied && toDecimal(Number(applied)))}
            placeholder={toDecimal(bound)}
            onChange={({ target }) => set(readAmount(target.value, currency.short_name) ?? bound)}
          />
        </label>
      ))}
      <input type="hidden" name="in" value={currency.short_name} />
      {typedRange(params) === null && <Notice tone="error">{t.badPrice}</Notice>}
      <button type="submit" className={button.secondary}>
        {t.filter}
      </button>
      {(min || max) && (
        <Link className={button.quiet} to={shopPath(kept)}>
          {t.clearPrice}
        </Link>
      )}
    </FilterForm>
  );
}
