import type { ReactNode } from "react";
import type { ListedProduct } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { useCart } from "../../state/cart/use-cart.ts";
import { Stepper } from "../cart/stepper.tsx";
import { Heart } from "./heart.tsx";
import { Badge, PercentOff, Price } from "./price.tsx";
import { PriceNotes } from "./price-notes.tsx";
import styles from "./product-card.module.css";
import { ProductPicture } from "./product-picture.tsx";
import { useVariant, VariantChoice } from "./variant-choice.tsx";

/** A dense phone gets three quarters of its pixels, which is hard to tell apart and a third lighter. */
const PICTURE_SIZES = "(max-width: 575px) and (min-resolution: 2x) 33vw, (max-width: 575px) 44vw, 230px";

interface Props {
  product: ListedProduct;
  /** Sets this card apart from the same product's in another block of the page. */
  block: string;
  badge?: string;
  /** The picture goes beside the text, which includes the short description. */
  isWide?: boolean;
  eager?: boolean;
  as?: "li" | "div";
  /** A line under the name. */
  note?: ReactNode;
  /** This very variant is meant, as in a wishlist. */
  isExact?: boolean;
}

export function ProductCard({
  product: listed,
  block,
  badge,
  isWide,
  eager,
  note,
  isExact = listed.text_rank !== undefined,
  as: Card = "li",
}: Props): ReactNode {
  const t = useTexts();
  const [product, choose] = useVariant(listed, isExact);
  const quantity = useCart().quantityOf(product.id);
  const anchor = `${block}-${listed.id}`;
  return (
    <Card
      id={anchor}
      className={isWide ? styles.wide : styles.card}
      data-sold-out={!product.in_stock || undefined}
    >
      <div className={styles.picture}>
        <ProductPicture product={product} sizes={PICTURE_SIZES} maxWidth={480} eager={eager} />
      </div>
      <div className={styles.body}>
        <h3 className={styles.name}>
          <Link to={`/products/${product.slug}`}>{product.name}</Link>
        </h3>
        {note}
        {isWide && product === listed && (
          <p className={`muted ${styles.description}`}>{listed.short_description}</p>
        )}
        <div className={styles.price}>
          <Price product={product} />
        </div>
        <PriceNotes product={product} isBrief />
        <div className={styles.action}>
          <VariantChoice listed={listed} shown={product} choose={choose} />
          {product.in_stock ? (
            <Stepper product={product} quantity={quantity} anchor={anchor} canRemove />
          ) : (
            <p className={styles.soldOut}>{t.catalog.soldOut}</p>
          )}
        </div>
      </div>
      <div className={styles.badges}>
        {badge && <Badge>{badge}</Badge>}
        <PercentOff product={product} />
      </div>
      <Heart product={product} anchor={anchor} className={styles.wish} />
    </Card>
  );
}
