import type { ReactNode } from "react";
import type { ListedProduct } from "#contract/catalog.ts";
import { ProductCard } from "./product-card.tsx";
import styles from "./product-grid.module.css";

interface Props {
  products: ListedProduct[];
  block: string;
  badge?: string;
  isList?: boolean;
  /** How many of the first cards are on the first screen. */
  eagerCount?: number;
}

export function ProductGrid({ products, block, badge, isList, eagerCount = 0 }: Props): ReactNode {
  return (
    <ul className={isList ? styles.list : styles.grid}>
      {products.map((product, position) => (
        <ProductCard
          key={product.id}
          {...{ product, block, badge }}
          isWide={isList}
          eager={position < eagerCount}
        />
      ))}
    </ul>
  );
}
