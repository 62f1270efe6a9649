import type { ReactNode } from "react";
import type { Rating } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import styles from "./stars.module.css";

export const STARS: number[] = [1, 2, 3, 4, 5];

export function Stars({ value }: { value: number }): ReactNode {
  return (
    <span className={styles.stars} role="img" aria-label={useTexts().ratings.outOfFive(value)}>
      {STARS.map((star) => (
        <span key={star} data-lit={star <= Math.round(value)}>
          <Icon name="star" size={16} />
        </span>
      ))}
    </span>
  );
}

/** One star and the figure, which is exact where five stars would round. */
export function Average({ rating: { average, count } }: { rating: Rating }): ReactNode {
  const t = useTexts();
  return (
    <span className={styles.average}>
      <Icon name="star" size={16} />
      <b role="img" aria-label={t.ratings.outOfFive(average)}>
        {average.toFixed(1)}
      </b>{" "}
      <span>{t.ratings.count(count)}</span>
    </span>
  );
}
