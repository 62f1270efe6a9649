import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import button from "./button.module.css";
import { Icon } from "./icon.tsx";
import { Link } from "./link.tsx";
import { pageNumbers } from "./page-numbers.ts";
import styles from "./pagination.module.css";

interface Props {
  current: number;
  last: number;
  linkTo(page: number): string;
  /** Goes before the numbers. */
  children?: ReactNode;
}

export function Pagination({ current, last, linkTo, children }: Props): ReactNode {
  const t = useTexts();
  if (last < 2) return null;
  return (
    <nav className={styles.pagination} aria-label={t.common.pagination}>
      <div className={styles.lead}>{children}</div>
      {current > 1 && (
        <Link className={button.secondary} to={linkTo(current - 1)} rel="prev">
          <Icon name="left" size={16} />
          {t.common.previous}
        </Link>
      )}
      <div className={styles.numbers}>
        {pageNumbers(current, last).map((page) =>
          typeof page === "number" ? (
            <Link
              key={page}
              className={button.round}
              to={linkTo(page)}
              aria-label={t.common.page(page)}
              aria-current={page === current ? "page" : undefined}
            >
              {page}
            </Link>
          ) : (
            <span key={page}>…</span>
          ),
        )}
      </div>
      {current < last && (
        <Link className={button.secondary} to={linkTo(current + 1)} rel="next">
          {t.common.next}
          <Icon name="right" size={16} />
        </Link>
      )}
    </nav>
  );
}
