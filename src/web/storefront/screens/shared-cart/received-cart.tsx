import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import type { SharedCart } from "#contract/shared-carts.ts";
import { showAmount } from "#domain/catalog/quantity.ts";
import { formatMoney, formatTotal } from "#domain/money/money.ts";
import { perUnit, shownTotal, shownUnitPrice } from "#domain/money/shown-price.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { ProductPicture } from "../../parts/cards/product-picture.tsx";
import { discountLine } from "../../parts/cart/discount-line.ts";
import { Estimate } from "../../parts/cart/estimate.tsx";
import { LineNotes } from "../../parts/cart/line-notes.tsx";
import { Totals } from "../../parts/cart/totals.tsx";
import { useStore } from "../../state/store-data.ts";
import styles from "./shared-cart.module.css";
import { useShareTexts } from "./texts.ts";

export function ReceivedCart({
  cart,
  result,
}: {
  cart: SharedCart;
  result: FormResult | undefined;
}): ReactNode {
  const t = useShareTexts();
  const texts = useTexts();
  const store = useStore();
  const currency = store.currencies.find(({ short_name }) => short_name === cart.currency) ?? store.currency;
  const { items, deleted, recipient, ordered } = cart;
  const isShort = deleted.length > 0 || items.some(({ problem }) => problem);
  const canOrder = items.some(({ problem }) => problem?.available !== 0);
  return (
    <div className={`stack ${styles.page}`}>
      <h1>{t.received}</h1>
      {recipient && (
        <p>
          {t.recipient} <b>{recipient.name}</b> · {recipient.place}
        </p>
      )}
      {ordered && (
        <Notice tone="info">
          <b>{t.ordered(ordered.is_paid)}</b> {t.askFirst} <HavanaTime instant={ordered.at} />
        </Notice>
      )}
      <ul className="panel stack">
        {items.map((item) => {
          const { product, quantity, problem } = item;
          const available = problem?.available ?? quantity;
          const price = shownUnitPrice({ product, quantity: available || quantity });
          return (
            <li key={product.id} className={styles.line}>
              <ProductPicture product={product} sizes="56px" maxWidth={160} />
              <div>
                <p>{product.name}</p>
                <p className="muted">
                  {showAmount(quantity, product.unit)} × {perUnit(formatMoney(price, currency), product.unit)}
                </p>
                <LineNotes item={item} currency={currency} />
              </div>
              {available > 0 && (
                <b className={styles.amount}>
                  {formatMoney(shownTotal({ product, quantity: available }), currency)}
                  {product.unit && <Estimate />}
                </b>
              )}
            </li>
          );
        })}
        {deleted.map((name, position) => (
          <li key={position}>
            <s>{name}</s> <span className="muted">{texts.cart.gone}</span>
          </li>
        ))}
      </ul>
      {canOrder ? (
        <CheckedForm id="take" className="panel stack" result={result}>
          <Totals
            subtotal={formatMoney(cart.subtotal, currency)}
            discount={discountLine(cart.discount, currency)}
            total={formatTotal(cart.total, currency)}
            isEstimate={items.some(({ product, problem }) => product.unit && problem?.available !== 0)}
          />
          <p className="muted">
            {isShort && t.onlyAvailable} {texts.cart.shippingLater}
          </p>
          <FormFailure />
          <TakeButtons cart={cart} />
        </CheckedForm>
      ) : (
        <Notice tone="info">{t.nothingLeft}</Notice>
      )}
    </div>
  );
}

function TakeButtons({ cart: { has_other_lines, ordered } }: { cart: SharedCart }): ReactNode {
  const t = useShareTexts();
  const shared = {
    className: ordered ? button.secondary : button.primary,
    disabled: useNavigation().state !== "idle",
  };
  if (!has_other_lines) {
    return (
      <button type="submit" {...shared}>
        {ordered ? t.payAgain : t.pay}
      </button>
    );
  }
  return (
    <>
      <b>{t.ownLines}</b>
      <button type="submit" {...shared} name="own_lines" value="keep">
        {t.keep}
      </button>
      <button type="submit" {...shared} className={button.secondary} name="own_lines" value="replace">
        {t.replace}
      </button>
    </>
  );
}
