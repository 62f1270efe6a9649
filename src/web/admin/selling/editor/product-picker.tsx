import { type ReactNode, useRef } from "react";
import type { SaleProduct } from "#contract/admin/selling.ts";
import { showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { perUnit } from "#domain/money/shown-price.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { fold } from "#domain/text/text.ts";
import { browserApi } from "../../../api/browser-client.ts";
import button from "../../../ui/button.module.css";
import fields from "../../../ui/forms/fields.module.css";
import { Icon } from "../../../ui/icon.tsx";
import { Picture } from "../../../ui/picture.tsx";
import { showFigure } from "../../amounts.ts";
import { useAnswer } from "../../orders/use-answer.ts";
import { findProducts } from "../sale/api.ts";
import { priceOf } from "../sale/figures.ts";
import { lineOf } from "../sale/lines.ts";
import { isSoldOut } from "./open-items.tsx";
import styles from "./picker.module.css";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

/** From here down, a tile says how many are left. */
const FEW = 5;

interface TileProps {
  product: SaleProduct;
  /** Each tap adds one more. */
  repeats: boolean;
  onPick(product: SaleProduct): void;
}

function Tile({ product, repeats, onPick }: TileProps): ReactNode {
  const o = useSellingTexts();
  const { sale, asked } = useSelling();
  const { name, image, unit, stock } = product;
  const line = lineOf(sale, product.id);
  const left = isSoldOut(product)
    ? o.soldOut
    : stock !== null && stock <= FEW && o.left(showQuantity(stock, unit));
  return (
    <button
      type="button"
      className={styles.tile}
      data-repeats={(repeats && !unit) || undefined}
      data-chosen={Boolean(line)}
      onClick={() => onPick(product)}
    >
      {image && <Picture src={image} sizes="48px" maxWidth={96} className={styles.picture} isAskedFor />}
      <span className={styles.name}>{name}</span>{" "}
      <span>
        <b>{showFigure(priceOf(product, asked.currency)).replace(/\.00$/, "")}</b>{" "}
        <small>{perUnit(asked.currency, unit)}</small>
      </span>{" "}
      {left && <small className={styles.left}>{left}</small>}{" "}
      {line && <span className={styles.count}>{line.quantity}</span>}
    </button>
  );
}

interface Props extends Omit<TileProps, "product"> {
  /** Shown while nothing is typed. */
  usual: SaleProduct[];
  label: string;
  typed: string;
  onType(typed: string): void;
  onEnter?(): void;
  /** Beside the search box. */
  children?: ReactNode;
}

export function ProductPicker({ usual, label, typed, onType, onEnter, children, ...tile }: Props): ReactNode {
  const o = useSellingTexts();
  const { start } = useSelling();
  const box = useRef<HTMLInputElement>(null);
  const search = typed.trim();
  const { reply, failure, askAgain } = useAnswer(search || undefined, () =>
    findProducts(browserApi, { search }),
  );
  // The usual products answer at once, and keep their places when the others arrive.
  const words = fold(search).split(" ");
  const near = start.products.filter(({ name }) =>
    words.every((word) => ` ${fold(name)}`.includes(` ${word}`)),
  );
  const others = reply?.data.filter(({ id }) => !near.some((product) => product.id === id)) ?? [];
  const shown = search ? [...near, ...others] : usual;
  const status = failure
    ? (failure.body.message ?? o.offline)
    : !reply
      ? o.searching
      : shown.length === 0 && o.noMatch;

  /** After a tap on a result, the next name can be typed over this one with no tap on the box. */
  function keepTyping(event: { preventDefault(): void }): void {
    if (!search || document.activeElement !== box.current) return;
    event.preventDefault();
    box.current?.select();
  }

  return (
    <div className={styles.picker}>
      <div className={styles.search}>
        <input
          ref={box}
          type="search"
          className={fields.control}
          aria-label={label}
          placeholder={label}
          autoComplete="off"
          enterKeyHint="search"
          maxLength={MAX_SEARCH_LENGTH}
          value={typed}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => onType(target.value)}
          onKeyDown={({ key }) => key === "Enter" && onEnter?.()}
        />
        {typed && (
          <button
            type="button"
            className={button.round}
            aria-label={o.clearSearch}
            onClick={() => onType("")}
          >
            <Icon name="close" size={18} />
          </button>
        )}
        {children}
      </div>
      {shown.length > 0 && (
        <ul className={styles.tiles} aria-label={search ? o.found : o.usual}>
          {shown.map((product) => (
            <li key={product.id} onMouseDown={keepTyping}>
              <Tile product={product} {...tile} />
            </li>
          ))}
        </ul>
      )}
      {search && status && (
        <p className="muted" role="status">
          {status}{" "}
          {failure && (
            <button type="button" className={button.quiet} onClick={askAgain}>
              {o.retry}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
