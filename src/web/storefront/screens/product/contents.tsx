import type { ReactNode } from "react";
import type { Product } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { Picture } from "#web/ui/picture.tsx";
import { LineName } from "../../parts/cart/line-name.tsx";
import styles from "./product.module.css";

/** What one combo holds. */
export function Contents({ product: { parts } }: { product: Product }): ReactNode {
  const t = useTexts();
  if (!parts) return null;
  return (
    <section className={styles.description}>
      <h2>{t.catalog.contents}</h2>
      <ul className={styles.contents}>
        {parts.map((part, position) => (
          <li key={position}>
            <Picture src={part.image} emblem={part.emblem} isSquare sizes="64px" maxWidth={160} />
            {part.slug ? (
              <Link to={`/products/${part.slug}`}>
                <LineName {...part} />
              </Link>
            ) : (
              <p>
                <LineName {...part} />
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
