import type { ReactNode } from "react";
import type { Product } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Section } from "#web/ui/section.tsx";
import { Average, Stars } from "../../parts/cards/stars.tsx";
import styles from "./product.module.css";

const ANCHOR = "comments";

/** Leads to the comments when there are any. */
export function RatingLine({ product: { rating, recent_comments } }: { product: Product }): ReactNode {
  if (!rating) return null;
  if (recent_comments.length === 0) return <Average rating={rating} />;
  return (
    <a className={styles.rating} href={`#${ANCHOR}`}>
      <Average rating={rating} />
    </a>
  );
}

export function BuyerComments({ product: { recent_comments } }: { product: Product }): ReactNode {
  const t = useTexts();
  if (recent_comments.length === 0) return null;
  return (
    <div id={ANCHOR}>
      <Section title={t.ratings.comments}>
        <ul className={styles.comments}>
          {recent_comments.map(({ id, author, stars, text, rated_at }) => (
            <li key={id} className="panel">
              <Stars value={stars} />
              <p>{text}</p>
              <p className="muted">
                <b>{author}</b> · <HavanaTime instant={rated_at} />
              </p>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
