import type { ReactNode } from "react";
import type { AdminProduct, Holder } from "#contract/admin/products.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { useLanguage } from "../../texts/admin-texts.ts";
import { familyPath } from "../family/add-variant.tsx";
import { useProductTexts } from "../texts.ts";
import styles from "./product.module.css";
import { useProductFormTexts } from "./texts.ts";

/** The other products that a product is tied to. One with none shows nothing. */

export function ComboStockPanel({
  product: { stock, parts, scarcest_part_id },
}: {
  product: AdminProduct;
}): ReactNode {
  const p = useProductTexts();
  const f = useProductFormTexts();
  const language = useLanguage();
  const scarcest = parts.find(({ product_id }) => product_id === scarcest_part_id);
  return (
    <section className="panel">
      <div className={styles.between}>
        <h2>{p.stock}</h2>
        <b>{stock === null ? p.notCounted : `${p.enoughFor} ${stock}`}</b>
      </div>
      <p className="muted">{f.comboStock}</p>
      {scarcest && (
        <Link className={button.quiet} to={`/admin/products/${scarcest.product_id}`}>
          {p.scarcest(inLanguage(scarcest.name, language), stock === 0)}
        </Link>
      )}
    </section>
  );
}

export function FamilyPanel({ product }: { product: AdminProduct }): ReactNode {
  const f = useProductFormTexts();
  if (product.family === null) return null;
  return (
    <section className="panel">
      <h2>{f.variantOf(product.family)}</h2>
      <Link className={button.quiet} to={familyPath(product.id)}>
        {f.toFamily}
      </Link>
    </section>
  );
}

export function CombosPanel({ combos }: { combos: Holder[] }): ReactNode {
  const p = useProductTexts();
  const f = useProductFormTexts();
  const language = useLanguage();
  if (combos.length === 0) return null;
  return (
    <section className="panel">
      <h2>{f.inCombos}</h2>
      <ul>
        {combos.map(({ id, name, is_published, is_archived }) => (
          <li key={id}>
            <Link className={button.quiet} to={`/admin/products/${id}`}>
              {inLanguage(name, language)}
            </Link>{" "}
            {!is_published && <span className="muted">{is_archived ? p.archived : p.unpublished}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}
