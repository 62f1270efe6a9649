import type { ReactNode } from "react";
import type { Category } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { CategoryLink } from "../../parts/categories/category-link.tsx";
import styles from "../../parts/categories/category-list.module.css";
import { useAisle } from "../../parts/categories/use-aisle.ts";
import { useStore } from "../../state/store-data.ts";

/** The sidebar's list. A selected category with subcategories leads it, where they are seen without scrolling. */
export function CategoryList(): ReactNode {
  const t = useTexts();
  const { tops, top, below } = useAisle();
  const open = below.length > 0 ? top : undefined;
  const item = (category?: Category): ReactNode => (
    <li key={category?.id}>
      <CategoryLink category={category} />
      {open && category === open && <ul>{below.map(item)}</ul>}
    </li>
  );
  return (
    <ul className={styles.list}>
      {item()}
      {open && item(open)}
      {tops.filter(({ id }) => id !== open?.id).map(item)}
      {useStore().has_more_categories && (
        <li>
          <Link to="/categories">{t.layout.allCategories}</Link>
        </li>
      )}
    </ul>
  );
}
