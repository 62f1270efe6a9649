import type { ReactNode } from "react";
import type { ProductSummary } from "#contract/catalog.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Icon } from "#web/ui/icon.tsx";
import { useEarlyTapsOn } from "../../state/cart/early-taps.ts";
import { stepQuantity } from "../../state/cart/quantity.ts";
import { LineForm } from "./line-form.tsx";
import styles from "./stepper.module.css";

interface Props {
  product: ProductSummary;
  quantity: number;
  anchor: string;
  /** At one step, the minus takes the product out instead of being disabled: a card has no room for another button. */
  canRemove?: boolean;
}

/** For the buttons' labels. Undefined for a step of one unit. */
export function stepName({ step, unit }: ProductSummary): string | undefined {
  return step || unit ? showAmount(step ?? 1, unit) : undefined;
}

/** An add button that grows into minus, quantity and plus. It stays the same element, so it keeps the focus. */
export function Stepper({ product, quantity, anchor, canRemove }: Props): ReactNode {
  const t = useTexts();
  const { name, unit, step, max_per_order } = product;
  const [fewer, more] = [stepQuantity(quantity, -1, product), stepQuantity(quantity, 1, product)];
  useEarlyTapsOn(product);
  const removes = canRemove && fewer === 0;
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
            value={fewer}
            disabled={fewer === 0 && !canRemove}
            data-repeats={!removes || undefined}
            aria-label={removes ? t.cart.remove(name) : t.cart.fewer(name, stepName(product))}
          >
            <Icon name={removes ? "trash" : "minus"} size={18} />
          </button>
          {/* Data saver's script steps by these. */}
          <output aria-label={t.cart.quantity} data-unit={unit} data-step={step} data-max={max_per_order}>
            {showAmount(quantity, unit)}
          </output>
        </>
      )}
      <button
        type="submit"
        name="quantity"
        value={more}
        disabled={more <= quantity}
        className={quantity === 0 ? styles.add : undefined}
        data-adds={quantity === 0 || undefined}
        data-repeats={quantity > 0 || undefined}
        aria-label={quantity === 0 ? t.cart.addNamed(name) : t.cart.more(name, stepName(product))}
      >
        <Icon name="plus" size={18} />
        {quantity === 0 && t.cart.add}
      </button>
    </LineForm>
  );
}
