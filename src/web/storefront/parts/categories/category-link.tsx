import type { ReactNode } from "react";
import type { Category } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { useAisle } from "./use-aisle.ts";

interface Props {
  /** Left out for all products. */
  category?: Category;
  children?: ReactNode;
}

/** Choosing the selected category again deselects it, which leaves its parent. */
export function CategoryLink({ category, children }: Props): ReactNode {
  const t = useTexts();
  const { current, top, isAll } = useAisle();
  const isCurrent = category?.id === current?.id;
  const id = isCurrent ? category?.parent_id : category?.id;
  const isMarked = category ? isCurrent || category.id === top?.id : isAll;
  return (
    <Link to={id ? `/shop?category=${id}` : "/shop"} aria-current={isMarked || undefined}>
      {children ?? category?.name ?? t.layout.allProducts}
    </Link>
  );
}
