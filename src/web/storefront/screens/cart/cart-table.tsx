import type { ReactNode } from "react";
import type { CartItem } from "#contract/cart.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { formatMoney } from "#domain/money/money.ts";
import { perUnit, shownUnitPrice } from "#domain/money/shown-price.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Link } from "#web/ui/link.tsx";
import { PriceNotes } from "../../parts/cards/price-notes.tsx";
import { ProductPicture } from "../../parts/cards/product-picture.tsx";
import { Estimate, hasWeights } from "../../parts/cart/estimate.tsx";
import { LineForm } from "../../parts/cart/line-form.tsx";
import { LineNotes } from "../../parts/cart/line-notes.tsx";
import { Stepper } from "../../parts/cart/stepper.tsx";
import { itemTotal } from "../../state/cart/cart-view.ts";
import { useStore } from "../../state/store-data.ts";
import styles from "./cart.module.css";

export function CartTable({ items }: { items: CartItem[] }): ReactNode {
  const t = useTexts();
  return (
    <table className={styles.table}>
      <thead className="visually-hidden">
        <tr>
          <th scope="col">{t.cart.product}</th>
          <th scope="col">{t.cart.quantity}</th>
          <th scope="col">{t.common.subtotal}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {items.map((item) => (
          <CartRow key={item.product.id} item={item} />
        ))}
      </tbody>
    </table>
  );
}

function CartRow({ item }: { item: CartItem }): ReactNode {
  const t = useTexts();
  const { currency } = useStore();
  const { product, quantity, problem } = item;
  const anchor = `line-${product.id}`;
  return (
    <tr id={anchor}>
      <th scope="row" className={styles.product}>
        <ProductPicture product={product} sizes="64px" maxWidth={160} />
        <div>
          {problem?.kind === "gone" ? (
            product.name
          ) : (
            <Link to={`/products/${product.slug}`}>{product.name}</Link>
          )}
          <p className="muted">{perUnit(formatMoney(shownUnitPrice(item), currency), product.unit)}</p>
          {!problem && <PriceNotes product={product} />}
          <LineNotes item={item} currency={currency} />
        </div>
      </th>
      <td>
        {!problem && <Stepper product={product} quantity={quantity} anchor={anchor} />}
        {problem && problem.available > 0 && (
          <LineForm product={product} anchor={anchor}>
            <button type="submit" className={button.secondary} name="quantity" value={problem.available}>
              {t.cart.keepAvailable(showAmount(problem.available, product.unit))}
            </button>
          </LineForm>
        )}
      </td>
      <td className={styles.amount}>
        {!problem && formatMoney(itemTotal(item), currency)}
        {hasWeights([item]) && <Estimate />}
      </td>
      <td>
        <LineForm product={product} anchor="content">
          <button
            type="submit"
            className={button.round}
            name="remove"
            aria-label={t.cart.remove(product.name)}
          >
            <Icon name="trash" size={18} />
          </button>
        </LineForm>
      </td>
    </tr>
  );
}
