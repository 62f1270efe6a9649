import { type ReactNode, useEffect, useRef } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { CategoryLink } from "../parts/categories/category-link.tsx";
import { useAisle } from "../parts/categories/use-aisle.ts";
import { useStore } from "../state/store-data.ts";
import styles from "./category-bar.module.css";

export function CategoryBar(): ReactNode {
  const t = useTexts();
  const { tops, top } = useAisle();
  const list = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const link = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo(link ? link.offsetLeft - (list.current.clientWidth - link.clientWidth) / 2 : 0, 0);
  }, [top?.id]);

  return (
    <nav className={`page ${styles.bar}`} aria-label={t.layout.categories}>
      {useStore().has_more_categories && (
        <Link to="/categories" aria-label={t.layout.allCategories}>
          <Icon name="grid" />
          <span>{t.layout.categories}</span>
        </Link>
      )}
      <div ref={list}>
        <CategoryLink />
        {tops.map((category) => (
          <CategoryLink key={category.id} category={category} />
        ))}
      </div>
    </nav>
  );
}
