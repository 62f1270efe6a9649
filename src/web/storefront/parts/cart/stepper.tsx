import type { ReactNode } from "react";
import type { ProductSummary } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import { LineForm } from "./line-form.tsx";
import styles from "./stepper.module.css";

interface Props {
  product: ProductSummary;
  quantity: number;
  anchor: string;
  /** At 1, the minus takes the product out instead of being disabled: a card has no room for another button. */
  canRemove?: boolean;
}

/** An add button that grows into minus, quantity and plus. It stays the same element, so it keeps the focus. */
export function Stepper({ product, quantity, anchor, canRemove }: Props): ReactNode {
  const t = useTexts();
  const removes = canRemove && quantity === 1;
  return (
    <LineForm
      product={product}
      anchor={anchor}
      className={canRemove && quantity > 0 ? styles.filled : styles.stepper}
    >
      {quantity > 0 && (
        <>
          <button
            type="submit"
            name={removes ? "remove" : "quantity"}
            value={quantity - 1}
            disabled={quantity === 1 && !canRemove}
            data-repeats={!removes || undefined}
            aria-label={removes ? t.cart.remove(product.name) : t.cart.fewer(product.name)}
          >
            <Icon name={removes ? "trash" : "minus"} size={18} />
          </button>
          <output aria-label={t.cart.quantity}>{quantity}</output>
        </>
      )}
      <button
        type="submit"
        name="quantity"
        value={quantity + 1}
        className={quantity === 0 ? styles.add : undefined}
        data-repeats={quantity > 0 || undefined}
        aria-label={quantity === 0 ? t.cart.addNamed(product.name) : t.cart.more(product.name)}
      >
        <Icon name="plus" size={18} />
        {quantity === 0 && t.cart.add}
      </button>
    </LineForm>
  );
}
