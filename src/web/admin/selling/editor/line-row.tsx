import type { ReactNode } from "react";
import { showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { toDecimal } from "#domain/money/money.ts";
import { perUnit } from "#domain/money/shown-price.ts";
import button from "../../../ui/button.module.css";
import fields from "../../../ui/forms/fields.module.css";
import { Icon } from "../../../ui/icon.tsx";
import { Link } from "../../../ui/link.tsx";
import { type LineFigures, typedAmount } from "../sale/figures.ts";
import { quantityOf, setQuantity, withLine } from "../sale/lines.ts";
import type { Line, PlacedItem } from "../sale/sale.ts";
import styles from "./editor.module.css";
import { Alternatives } from "./open-items.tsx";
import { useSelling } from "./selling.ts";
import { Stepper } from "./stepper.tsx";
import { useSellingTexts } from "./texts.ts";

interface Props extends LineFigures {
  line: Line;
}

function PriceField({ line: { product, price }, listed, quoted }: Props): ReactNode {
  const o = useSellingTexts();
  const { asked, update, show } = useSelling();
  const { currency } = asked;
  const amount = typedAmount(price[currency], currency);
  const least = quoted?.least_price ?? 0;
  const fault =
    amount === null ? o.faults.price(product.name) : (amount ?? least) < least && o.line.least(show(least));
  return (
    <div>
      <label className={styles.price}>
        {o.line.price(perUnit(currency, product.unit))}
        <input
          className={fields.control}
          inputMode="decimal"
          autoComplete="off"
          // biome-ignore lint/a11y/noAutofocus: an empty one is shown only after a tap on the price.
          autoFocus={price[currency] === ""}
          placeholder={toDecimal(listed)}
          aria-invalid={Boolean(fault)}
          value={price[currency]}
          onChange={({ target }) =>
            update((sale) =>
              withLine(sale, product.id, (line) => ({
                ...line,
                price: { ...line.price, [currency]: target.value },
              })),
            )
          }
        />
      </label>
      {fault && <p className={fields.error}>{fault}</p>}
    </div>
  );
}

function Problem({ line: { product }, quoted }: Props): ReactNode {
  const o = useSellingTexts().line;
  const { update, setTask } = useSelling();
  if (!quoted?.problem) return null;
  const { problem, available, shortage } = quoted;
  return (
    <div className={styles.problem} tabIndex={-1} data-problem>
      <p className={fields.error}>{problem}</p>
      <div className={styles.options}>
        {Boolean(available) && (
          <button
            type="button"
            onClick={() => update((sale) => setQuantity(sale, product.id, String(available)))}
          >
            {o.keep(showQuantity(available ?? 0, product.unit))}
          </button>
        )}
        {shortage ? (
          <button type="button" onClick={() => setTask({ kind: "stock", shortage })}>
            {o.correctStock}
          </button>
        ) : (
          <Link to={`/admin/products/${product.id}`}>{o.toProduct}</Link>
        )}
      </div>
    </div>
  );
}

/** What the message said, beside what was made of it. */
function Written({ line, item }: { line: Line; item: PlacedItem }): ReactNode {
  const o = useSellingTexts().line;
  const { setTask } = useSelling();
  const doubts = [...item.doubts, ...(line.items.indexOf(item) > 0 ? ["repeated" as const] : [])];
  return (
    <>
      <div className={styles.written}>
        <p>
          <q>{item.written}</q>{" "}
          {doubts.map((doubt) => (
            <mark key={doubt}>{o.doubts[doubt]}</mark>
          ))}
        </p>
        <button
          type="button"
          className={button.quiet}
          aria-label={o.changeFor(item.written)}
          onClick={() => setTask({ kind: "choose", item })}
        >
          {o.change}
        </button>
      </div>
      {item.doubts.includes("product") && <Alternatives item={item} besides={line.product.id} />}
    </>
  );
}

export function LineRow({ line }: { line: Line }): ReactNode {
  const o = useSellingTexts();
  const { start, asked, figures, update, show } = useSelling();
  const { id, name, unit } = line.product;
  const own = figures.ofLine(line);
  const isRepriced = start.discount_limit > 0 && line.price[asked.currency] !== undefined;
  // Beside the stepper, a long price must be able to wrap.
  const price = perUnit(show(own.listed), unit).replace("\u00a0", " ");
  const reprice = (typed: string | undefined): void =>
    update((sale) =>
      withLine(sale, id, (each) => ({ ...each, price: { ...each.price, [asked.currency]: typed } })),
    );
  return (
    <li className={styles.line} aria-label={name}>
      <p className={styles.name}>
        <span>{name}</span> <b>{show(own.total)}</b>
      </p>
      <div className={styles.amounts}>
        {start.discount_limit > 0 ? (
          <button
            type="button"
            className={button.quiet}
            aria-label={`${price}: ${o.line.changePrice(name)}`}
            aria-expanded={isRepriced}
            onClick={() => reprice(isRepriced ? undefined : "")}
          >
            {isRepriced ? <s>{price}</s> : price} <Icon name={isRepriced ? "close" : "pencil"} size={14} />
          </button>
        ) : (
          <span className="muted">{price}</span>
        )}
        <Stepper line={line} />
      </div>
      {quantityOf(line) === null && (
        <p className={fields.error}>{(unit ? o.faults.weight : o.faults.quantity)(name)}</p>
      )}
      {isRepriced && <PriceField line={line} {...own} />}
      {line.items.map((item) => (
        <Written key={item.key} line={line} item={item} />
      ))}
      <Problem line={line} {...own} />
    </li>
  );
}
