import type { ReactNode } from "react";
import button from "../../../ui/button.module.css";
import fields from "../../../ui/forms/fields.module.css";
import { Icon } from "../../../ui/icon.tsx";
import { typedAmount, typedShare } from "../sale/figures.ts";
import { CodeField } from "./code-field.tsx";
import styles from "./editor.module.css";
import { LineRow } from "./line-row.tsx";
import { OpenItems } from "./open-items.tsx";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

function DiscountField(): ReactNode {
  const o = useSellingTexts();
  const { sale, asked, quoting, figures, update, show } = useSelling();
  const { currency } = asked;
  const isPercent = sale.percent !== undefined;
  const typed = sale.percent ?? sale.discount[currency];
  const set = (asPercent: boolean, text: string): void =>
    update((each) => ({
      ...each,
      percent: asPercent ? text : undefined,
      discount: asPercent ? {} : { ...each.discount, [currency]: text },
    }));
  if (typed === undefined)
    return (
      <button type="button" className={button.quiet} onClick={() => set(false, "")}>
        <Icon name="tag" size={18} />
        {o.discount.open}
      </button>
    );
  const most = quoting.isCurrent ? quoting.latest?.most_discount : undefined;
  const isUnclear = (isPercent ? typedShare(typed) : typedAmount(typed, currency)) === null;
  const isTooMuch = most !== undefined && (asked.discount ?? figures.discount) > most;
  const fault = isUnclear
    ? o.faults[isPercent ? "percent" : "discount"]
    : isTooMuch && o.discount.most(show(most));
  return (
    <div>
      <div className={styles.price}>
        <label htmlFor="discount">{o.discount.label}</label>
        <input
          id="discount"
          className={fields.control}
          inputMode="decimal"
          autoComplete="off"
          // biome-ignore lint/a11y/noAutofocus: an empty one is shown only after a tap that asks for it.
          autoFocus={typed === ""}
          aria-invalid={Boolean(fault)}
          value={typed}
          onChange={({ target }) => set(isPercent, target.value)}
        />
        <fieldset className={styles.options} aria-label={o.discount.kind}>
          {[false, true].map((asPercent) => (
            <button
              key={String(asPercent)}
              type="button"
              aria-pressed={asPercent === isPercent}
              onClick={() => set(asPercent, typed)}
            >
              {asPercent ? "%" : currency}
            </button>
          ))}
        </fieldset>
      </div>
      {fault && <p className={fields.error}>{fault}</p>}
    </div>
  );
}

/** What stands between the lines and the total, if anything does. */
function Breakdown(): ReactNode {
  const o = useSellingTexts();
  const { figures, show } = useSelling();
  const { subtotal, store_discount, discount, shipping } = figures;
  const rows = [
    store_discount && [store_discount.description, `−${show(store_discount.amount)}`],
    discount > 0 && [o.discount.label, `−${show(discount)}`],
    shipping !== 0 && [o.shipping, shipping === null ? o.unpriced : show(shipping)],
  ].flatMap((row) => (row ? [row] : []));
  if (rows.length === 0) return null;
  return (
    <dl className={styles.breakdown}>
      {[[o.subtotal, show(subtotal)], ...rows].map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The editor of lines that both screens share. */
export function SaleLines(): ReactNode {
  const o = useSellingTexts();
  const { sale, start, quoting } = useSelling();
  const { failure } = quoting;
  return (
    <>
      <OpenItems />
      {sale.lines.length > 0 && (
        <div className={styles.lines}>
          <ul aria-label={o.lines}>
            {sale.lines.map((line) => (
              <LineRow key={line.product.id} line={line} />
            ))}
          </ul>
          {start.discount_limit > 0 && <DiscountField />}
          <CodeField />
          <Breakdown />
          {failure && (
            <p className="muted" role="status">
              {failure.body.message ?? o.unquoted}{" "}
              <button type="button" className={button.quiet} onClick={() => quoting.askAgain()}>
                {o.checkAgain}
              </button>
            </p>
          )}
        </div>
      )}
    </>
  );
}
