import type { ReactNode } from "react";
import type { Product } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { optionRows } from "./option-rows.ts";
import styles from "./product.module.css";

/** Each variant has its own page, so choosing one is following a link. */
export function Options({ product: { id, variants = [] } }: { product: Product }): ReactNode {
  const t = useTexts().catalog;
  const current = variants.find((variant) => variant.id === id);
  if (!current || variants.length < 2) return null;
  return (
    <div id="options" className="stack">
      {optionRows(current, variants).map(({ name = t.options, links }) => (
        <fieldset key={name} className={styles.options}>
          <legend>{name}</legend>
          {links.map(({ label, variant }, position) => (
            <Link
              key={position}
              to={`/products/${variant.slug}`}
              replace
              preventScrollReset
              aria-current={variant === current}
            >
              {variant.in_stock ? (
                label
              ) : (
                <>
                  <s>{label}</s> <small>{t.soldOut}</small>
                </>
              )}
            </Link>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
