import type { ReactNode } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import { zeroPriceOf } from "#domain/money/zero-price.ts";
import { showAmount } from "../amounts.ts";
import ui from "../ui/admin-ui.module.css";
import styles from "./products.module.css";
import { useProductTexts } from "./texts.ts";

export function ProductTags({ product }: { product: AdminProductSummary }): ReactNode {
  const p = useProductTexts();
  const { stock, sale_price } = product;
  const zero = zeroPriceOf({ price: product.price, salePrice: sale_price });
  const isShort = !product.is_archived && stock !== null && stock <= product.low_stock_at;
  return (
    <span className={styles.tags}>
      {product.sku && <span className="muted">{product.sku}</span>}
      {!product.is_published && (
        <span className={ui.tag}>{product.is_archived ? p.archived : p.unpublished}</span>
      )}
      {zero && !product.is_free && <span className={ui.warning}>{p.zero[zero]}</span>}
      {zero === "price" && product.is_free && <span className={ui.tag}>{p.free}</span>}
      {isShort && <span className={ui.warning}>{stock === 0 ? p.soldOut : p.low}</span>}
      {product.is_on_sale && sale_price !== null && (!zero || product.is_free) && (
        <span className={ui.tag}>{p.onSale(showAmount(sale_price, product.currency))}</span>
      )}
    </span>
  );
}
