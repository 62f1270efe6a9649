import { type ReactNode, useState } from "react";
import type { ListedProduct, Variant } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Link } from "#web/ui/link.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { useCart } from "../../state/cart/use-cart.ts";
import styles from "./product-card.module.css";

export function variantLabel({ options, name }: Variant): string {
  return options.map(({ value }) => value).join(" · ") || name;
}

/**
 * The variant that a family's card shows, and how to choose another. Unless the listed one was asked for,
 * as in a search, the card starts with one that is in the cart.
 */
export function useVariant(
  listed: ListedProduct,
  isAskedFor: boolean,
): [ListedProduct | Variant, (id: number) => void] {
  const { quantityOf } = useCart();
  const [chosenId, choose] = useState<number>();
  const family = [listed, ...(listed.variants ?? [])];
  const inCart = listed.variants && !isAskedFor && family.find(({ id }) => quantityOf(id) > 0);
  // Kept, or taking it out of the cart would turn the card into another product's.
  if (inCart && !chosenId) choose(inCart.id);
  return [family.find(({ id }) => id === chosenId) ?? listed, choose];
}

interface Props {
  listed: ListedProduct;
  shown: ListedProduct | Variant;
  choose(id: number): void;
}

/** One control however large the family is. Without scripts it leads to the options on the product's page. */
export function VariantChoice({ listed: { family, variants = [] }, shown, choose }: Props): ReactNode {
  const t = useTexts().catalog;
  const isHydrated = useHydrated();
  if (variants.length < 2) return null;
  if (!isHydrated) {
    return (
      <Link className={styles.variants} to={`/products/${shown.slug}#options`}>
        {t.seeOptions(variants.length)}
      </Link>
    );
  }
  return (
    <select
      className={styles.variants}
      aria-label={t.optionsOf(family ?? shown.name)}
      value={shown.id}
      onChange={({ target }) => choose(Number(target.value))}
    >
      {variants.map((variant) => (
        <option key={variant.id} value={variant.id}>
          {variantLabel(variant) + (variant.in_stock ? "" : ` (${t.soldOut})`)}
        </option>
      ))}
    </select>
  );
}
