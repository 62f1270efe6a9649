import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { useStore } from "../state/store-data.ts";
import styles from "./category-bar.module.css";

/** The shop's selected category: empty for all of them, and null outside the shop. */
function useSelectedCategory(): string | null {
  const { pathname, search } = useLocation();
  return pathname === "/shop" ? (new URLSearchParams(search).get("category") ?? "") : null;
}

/** "All" and each category, as list items. Choosing the selected one again deselects it. */
export function CategoryLinks(): ReactNode {
  const t = useTexts();
  const selected = useSelectedCategory();
  return [{ id: "", name: t.layout.allProducts }, ...useStore().categories].map(({ id, name }) => {
    const isSelected = String(id) === selected;
    return (
      <li key={id}>
        <Link
          to={id && !isSelected ? `/shop?category=${id}` : "/shop"}
          aria-current={isSelected || undefined}
        >
          {name}
        </Link>
      </li>
    );
  });
}

export function CategoryBar(): ReactNode {
  const t = useTexts();
  const selected = useSelectedCategory();
  const list = useRef<HTMLUListElement>(null);

  useEffect(() => {
    const link = selected === null ? null : list.current?.querySelector<HTMLElement>("[aria-current]");
    if (link)
      list.current?.scrollTo({ left: link.offsetLeft - (list.current.clientWidth - link.clientWidth) / 2 });
  }, [selected]);

  return (
    <nav aria-label={t.layout.categories}>
      <ul ref={list} className={`page ${styles.bar}`}>
        <CategoryLinks />
      </ul>
    </nav>
  );
}
