import type { ReactNode } from "react";
import type { ListedProduct } from "#contract/catalog.ts";
import { ProductCard } from "./product-card.tsx";
import styles from "./product-grid.module.css";

interface Props<Item> {
  products: Item[];
  block: string;
  /** For the first card, which speaks for the rest. */
  badge?: string;
  isList?: boolean;
  isExact?: boolean;
  /** How many of the first cards are on the first screen. */
  eagerCount?: number;
  noteOf?(product: Item): ReactNode;
}

export function ProductGrid<Item extends ListedProduct>({
  products,
  block,
  badge,
  isList,
  isExact,
  eagerCount = 0,
  noteOf,
}: Props<Item>): ReactNode {
  return (
    <ul className={isList ? styles.list : styles.grid}>
      {products.map((product, position) => (
        <ProductCard
          key={product.id}
          {...{ product, block, isExact }}
          badge={position === 0 ? badge : undefined}
          isWide={isList}
          note={noteOf?.(product)}
          eager={position < eagerCount}
        />
      ))}
    </ul>
  );
}
