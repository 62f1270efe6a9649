import type { ReactNode } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { zeroPriceOf } from "#domain/money/zero-price.ts";
import { inLanguage } from "#domain/text/language.ts";
import { showAmount } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import styles from "./products.module.css";
import { useProductTexts } from "./texts.ts";

interface Props {
  product: AdminProductSummary;
  /** False where the screen tells elsewhere which part limits a combo. */
  namesPart?: boolean;
}

export function ProductTags({ product, namesPart = true }: Props): ReactNode {
  const p = useProductTexts();
  const language = useLanguage();
  const { sale_price } = product;
  const stock = product.is_archived ? null : product.stock;
  const zero = zeroPriceOf({ price: product.price, salePrice: sale_price });
  const isSoldOut = stock !== null && stock < product.step;
  // A combo's parts give their own warnings.
  const isLow = stock !== null && stock <= product.low_stock_at && !isCombo(product);
  const scarcest = product.parts.find(({ product_id }) => product_id === product.scarcest_part_id);
  return (
    <span className={styles.tags}>
      {product.sku && <span className="muted">{product.sku}</span>}
      {product.options.map(({ name, value }) => (
        <span key={name} className="muted">
          {name}: {value}
        </span>
      ))}
      {isCombo(product) && <span className={ui.tag}>{p.combo}</span>}
      {product.tiers.length > 0 && <span className={ui.tag}>{p.wholesale}</span>}
      {!product.is_published && (
        <span className={ui.tag}>{product.is_archived ? p.archived : p.unpublished}</span>
      )}
      {zero && !product.is_free && <span className={ui.warning}>{p.zero[zero]}</span>}
      {zero === "price" && product.is_free && <span className={ui.tag}>{p.free}</span>}
      {(isSoldOut || isLow) && <span className={ui.warning}>{isSoldOut ? p.soldOut : p.low}</span>}
      {product.is_on_sale && sale_price !== null && (!zero || product.is_free) && (
        <span className={ui.tag}>{p.onSale(showAmount(sale_price, product.currency))}</span>
      )}
      {scarcest && namesPart && (
        <span className="muted">{p.scarcest(inLanguage(scarcest.name, language), isSoldOut)}</span>
      )}
    </span>
  );
}
