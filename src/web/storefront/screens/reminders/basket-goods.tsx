import type { ReactNode } from "react";
import type { Basket } from "#contract/basket-reminders.ts";
import type { Currency } from "#contract/currencies.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { formatMoney } from "#domain/money/money.ts";
import { shownTotal } from "#domain/money/shown-price.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { ChoiceList } from "#web/ui/forms/choice-list.tsx";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { Estimate } from "../../parts/cart/estimate.tsx";
import { LineName } from "../../parts/cart/line-name.tsx";
import styles from "../../parts/order/order.module.css";
import { SWAP_FIELD } from "./choices.ts";
import { useBasketTexts } from "./texts.ts";

export interface BasketProps {
  basket: Basket;
  currency: Currency;
  choices: FormValues;
  choose(name: string, value: string): void;
}

export function Shortages({
  basket: { gaps, reductions },
  currency,
  choices,
  choose,
}: BasketProps): ReactNode {
  const t = useBasketTexts();
  if (gaps.length + reductions.length === 0) return null;
  return (
    <section className="panel stack">
      <h2>{t.changes}</h2>
      {reductions.map((text, position) => (
        <p key={position}>{text}</p>
      ))}
      {gaps.map(({ line_id, message, options }) => {
        const name = SWAP_FIELD + line_id;
        const offered = options.map((option) => ({
          value: String(option.product_id),
          label: showLine(option),
          description: formatMoney(option.total, currency),
        }));
        return options.length === 0 ? (
          <p key={name}>
            {message}
            <input type="hidden" name={name} value="0" />
          </p>
        ) : (
          <div key={name} className="stack">
            <p>{`${message} ${t.instead}`}</p>
            <ChoiceList
              name={name}
              label={message}
              choices={[...offered, { value: "0", label: t.leaveOut, description: "" }]}
              value={choices[name] ?? "0"}
              onChange={(value) => choose(name, value)}
            />
          </div>
        );
      })}
    </section>
  );
}

export function BasketLines({ basket, currency }: Pick<BasketProps, "basket" | "currency">): ReactNode {
  const { order } = useTexts();
  const { items } = basket.quote;
  if (items.length === 0) return null;
  return (
    <section className="panel stack">
      <h2>{order.products}</h2>
      <ul className={styles.lines}>
        {items.map(({ product, quantity }) => (
          <li key={product.id}>
            <p>
              <LineName {...product} quantity={quantity} />
            </p>
            <span>
              {formatMoney(shownTotal({ product, quantity }), currency)}
              {product.unit && <Estimate />}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
