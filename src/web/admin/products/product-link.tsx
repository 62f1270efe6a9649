import type { ReactNode } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import { inLanguage } from "#domain/text/language.ts";
import { Link } from "#web/ui/link.tsx";
import { Picture } from "#web/ui/picture.tsx";
import { useLanguage } from "../texts/admin-texts.ts";
import ui from "../ui/admin-ui.module.css";
import { ProductTags } from "./product-tags.tsx";
import styles from "./products.module.css";

/** The head of a product's row. */
export function ProductLink({ product }: { product: AdminProductSummary }): ReactNode {
  return (
    <Link className={`${ui.row} ${styles.title}`} to={`/admin/products/${product.id}`}>
      <Picture src={product.image} sizes="48px" maxWidth={96} />
      <span className={ui.grow}>
        <b>{inLanguage(product.name, useLanguage())}</b>
        <ProductTags product={product} />
      </span>
    </Link>
  );
}
