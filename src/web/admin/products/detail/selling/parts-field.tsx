import { type MouseEvent, type ReactNode, useId } from "react";
import type { AdminProductSummary } from "#contract/admin/products.ts";
import { MAX_PARTS } from "#domain/catalog/product-limits.ts";
import { showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { isCombo } from "#domain/catalog/sold-as.ts";
import { inLanguage } from "#domain/text/language.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fieldStyles from "#web/ui/forms/fields.module.css";
import { Icon } from "#web/ui/icon.tsx";
import { Picture } from "#web/ui/picture.tsx";
import { showAmount } from "../../../amounts.ts";
import { useLanguage } from "../../../texts/admin-texts.ts";
import ui from "../../../ui/admin-ui.module.css";
import { ProductSearchField, useProductSearch } from "../../product-search.tsx";
import { inUnit, perUnit, quantityProps } from "../../quantities.ts";
import { useProductTexts } from "../../texts.ts";
import { ListError } from "./field-rows.tsx";
import styles from "./selling.module.css";
import { useSellingTexts } from "./texts.ts";
import { asPart, type PartProduct, type PartRow, type Parts } from "./use-parts.ts";
import { PART } from "./values.ts";

function PriceAndStock({ product, currency }: { product: PartProduct; currency: string }): ReactNode {
  const s = useSellingTexts().parts;
  const p = useProductTexts();
  const { price, stock, unit, is_archived } = product;
  const left = is_archived ? p.archived : stock !== null && s.left(showQuantity(stock, unit));
  return [showAmount(price, perUnit(currency, unit)), left].filter(Boolean).join(" · ");
}

interface Props {
  parts: Parts;
  currency: string;
}

function Part({ row: { id, typed, product }, parts, currency }: Props & { row: PartRow }): ReactNode {
  const s = useSellingTexts();
  const p = useProductTexts();
  const language = useLanguage();
  const errorId = useId();
  const field = `${PART}.${id}`;
  const { error } = useField(field);
  const name = product ? inLanguage(product.name, language) : p.productNumber(id);
  const unit = product?.unit ?? "each";
  return (
    <li className={styles.part}>
      <Picture src={product?.image} sizes="44px" maxWidth={96} />
      <span className={ui.grow}>
        <b>{name}</b>
        <span className="muted">{product && <PriceAndStock product={product} currency={currency} />}</span>
      </span>
      <label className={styles.quantity}>
        <span>{inUnit(s.parts.quantity, unit)}</span>
        <input
          name={field}
          className={fieldStyles.control}
          aria-label={`${inUnit(s.parts.quantity, unit)}: ${name}`}
          aria-invalid={error !== undefined}
          aria-describedby={error && errorId}
          required
          defaultValue={typed}
          onChange={({ target }) => parts.retype(id, target.value)}
          {...quantityProps(unit)}
        />
      </label>
      <button
        type="button"
        className={button.round}
        aria-label={s.remove(name)}
        onClick={() => parts.remove(id)}
      >
        <Icon name="trash" />
      </button>
      {error && (
        <p id={errorId} className={fieldStyles.error}>
          {error}
        </p>
      )}
    </li>
  );
}

/** Builds a combo. `ownId` is the combo itself, once it is saved. */
export function PartsField({ parts, currency, ownId }: Props & { ownId?: number }): ReactNode {
  const s = useSellingTexts().parts;
  const language = useLanguage();
  const search = useProductSearch();
  const isAnswered = useField("parts").error === s.none && parts.rows.length > 0;

  function obstacleTo(product: AdminProductSummary): string | undefined {
    if (isCombo(product) || product.id === ownId) return s.isCombo;
    return parts.rows.some(({ id }) => id === product.id) ? s.added : undefined;
  }

  function add(product: AdminProductSummary, { currentTarget }: MouseEvent): void {
    currentTarget.closest("fieldset")?.querySelector<HTMLElement>("[type=search]")?.focus();
    parts.add(product);
    search.setTyped("");
  }

  return (
    <fieldset className={styles.parts}>
      <legend className={fieldStyles.label}>{s.title}</legend>
      {parts.removed.map((id) => (
        <input key={id} type="hidden" name={`${PART}.${id}`} value="" data-typed />
      ))}
      {parts.rows.length > 0 && (
        <ul className={ui.rows}>
          {parts.rows.map((row) => (
            <Part key={row.id} {...{ row, parts, currency }} />
          ))}
        </ul>
      )}
      {!isAnswered && <ListError name="parts" />}
      {parts.rows.length < MAX_PARTS && (
        <ProductSearchField search={search} label={s.search} hint={s.searchHint} />
      )}
      {search.found.length > 0 && (
        <ul className={ui.rows}>
          {search.found.map((product) => (
            <li key={product.id}>
              <button
                type="button"
                className={`${ui.row} ${styles.found}`}
                disabled={obstacleTo(product) !== undefined}
                onClick={(event) => add(product, event)}
              >
                <Picture src={product.image} sizes="44px" maxWidth={96} />
                <span className={ui.grow}>
                  <b>{inLanguage(product.name, language)}</b>
                  <span className="muted">
                    {obstacleTo(product) ?? <PriceAndStock product={asPart(product)} currency={currency} />}
                  </span>
                </span>
                <Icon name="plus" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </fieldset>
  );
}
