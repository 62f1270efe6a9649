import { type ReactNode, useId, useState } from "react";
import type { ProductSummary } from "#contract/catalog.ts";
import type { ListCandidate, ReviewedItem } from "#contract/shopping-lists.ts";
import { showAmount, toThousandths } from "#domain/catalog/quantity.ts";
import { formatMoney, formatTotal, lineTotal } from "#domain/money/money.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import fields from "#web/ui/forms/fields.module.css";
import { Icon } from "#web/ui/icon.tsx";
import notice from "#web/ui/notice.module.css";
import { Price } from "../../parts/cards/price.tsx";
import { PriceNotes } from "../../parts/cards/price-notes.tsx";
import { Estimate } from "../../parts/cart/estimate.tsx";
import { useStore } from "../../state/store-data.ts";
import { type Addition, firstQuantity, proposedId } from "./choices.ts";
import styles from "./list.module.css";
import { productField, quantityField, queryField, searchField } from "./submit-list.ts";
import { useListTexts } from "./texts.ts";

function Flag({ children }: { children: ReactNode }): ReactNode {
  const t = useListTexts();
  return (
    <p className={`${notice.info} ${styles.flag}`}>
      <Icon name="alert" />
      <span>
        <b>{t.check}</b> {children}
      </span>
    </p>
  );
}

interface ItemProps {
  item: ReviewedItem;
  position: number;
  /** One for each candidate. */
  additions: Addition[];
  isMarked: boolean;
}

/** Every candidate has its own quantity and notes, which CSS shows for the chosen one: a swap needs no call. */
export function ReviewItem({ item, position, additions, isMarked }: ItemProps): ReactNode {
  const t = useListTexts();
  const { layout } = useTexts();
  const { written, query, is_asked, is_proposed, candidates } = item;
  const name = productField(position);
  const proposed = proposedId(item);
  const { initialValue } = useField(name);
  // What was chosen before may have sold out since.
  const isOffered = candidates.some(
    ({ product, max_quantity }) => max_quantity > 0 && String(product.id) === initialValue,
  );
  const [chosen] = useState(initialValue === "" || isOffered ? initialValue : proposed || undefined);
  const choices = candidates.map((candidate, at) => (
    <Candidate
      key={candidate.product.id}
      candidate={candidate}
      position={position}
      chosen={chosen}
      addition={additions[at]}
    />
  ));
  const isUnmatched = is_asked && !is_proposed;
  const unchosen = candidates.some(({ max_quantity }) => max_quantity > 0) ? t.unsure : t.noneLeft;
  const shown = isUnmatched ? choices.length : Number(is_proposed);
  const anchor = `item-${position}`;
  const drop = (
    <div className={styles.choice}>
      <input type="radio" id={`${anchor}-none`} name={name} value="" defaultChecked={chosen === ""} />
      <label htmlFor={`${anchor}-none`}>{t.drop}</label>
    </div>
  );

  return (
    <li id={anchor} className={isMarked ? `panel ${styles.unsure}` : "panel"}>
      <fieldset className={styles.item}>
        <legend>“{written}”</legend>
        {!is_asked && <p className="muted">{t.notAsked}</p>}
        {isUnmatched && <Flag>{candidates.length > 0 ? unchosen : t.notFound}</Flag>}
        {choices.slice(0, shown)}
        {is_asked && drop}
        <details open={isUnmatched || (Boolean(chosen) && chosen !== proposed)}>
          <summary>{is_asked ? t.others : t.addAnyway}</summary>
          {choices.slice(shown)}
          {!is_asked && drop}
          <div className={styles.search}>
            <input type="hidden" name={queryField(position)} value={query} />
            <input
              type="search"
              className={fields.control}
              name={searchField(position)}
              defaultValue={query}
              maxLength={MAX_SEARCH_LENGTH}
              aria-label={t.searchFor(written)}
            />
            <button type="submit" className={button.secondary} formAction={`/list#${anchor}`}>
              {layout.search}
            </button>
          </div>
        </details>
      </fieldset>
    </li>
  );
}

interface CandidateProps {
  candidate: ListCandidate;
  position: number;
  chosen: string | undefined;
  addition: Addition | undefined;
}

/** Not a number field, which in some browsers reads "1,5" as 15. */
const WEIGHT_FIELD = { type: "text", inputMode: "decimal", autoComplete: "off" } as const;

function Sum({ product, addition }: { product: ProductSummary; addition: Addition }): ReactNode {
  const { currency } = useStore();
  const t = useListTexts();
  const { quantity, price, isCut } = addition;
  if (quantity === 0 && !isCut)
    return product.step && <p className={styles.sum}>{t.inSteps(showAmount(product.step, product.unit))}</p>;
  return (
    <p className={styles.sum}>
      {isCut && `${t.noMore} `}
      {showAmount(quantity, product.unit)} × {formatMoney(price, currency)} ={" "}
      <b>{formatTotal(lineTotal(price, toThousandths(quantity)), currency)}</b>
      {product.unit && <Estimate />}
    </p>
  );
}

function Candidate({ candidate, position, chosen, addition }: CandidateProps): ReactNode {
  const { product, max_quantity, notes, needs_check } = candidate;
  const t = useListTexts();
  const id = useId();
  const { step = 1 } = product;
  const name = quantityField(position, product.id);
  const { initialValue = firstQuantity(candidate), error } = useField(name);
  return (
    <div className={styles.choice}>
      <input
        type="radio"
        id={id}
        name={productField(position)}
        value={product.id}
        defaultChecked={chosen === String(product.id)}
        disabled={max_quantity === 0}
        aria-describedby={`${id}price ${id}notes`}
      />
      <div className={styles.product}>
        <label htmlFor={id}>{product.name}</label>
        <div id={`${id}price`}>
          <Price product={product} />
          <PriceNotes product={product} isBrief />
        </div>
      </div>
      <div className={styles.quantity}>
        <input
          {...(product.unit ? WEIGHT_FIELD : { type: "number", inputMode: "numeric", min: step, step })}
          name={name}
          defaultValue={initialValue}
          aria-label={t.quantityOf(product.name) + (product.unit ? ` (${product.unit})` : "")}
          aria-invalid={error !== undefined}
          aria-describedby={`${id}notes`}
        />
        {product.unit && <span aria-hidden> {product.unit}</span>}
      </div>
      <div id={`${id}notes`} className={styles.notes}>
        {error ? (
          <p className={fields.error}>{error}</p>
        ) : needs_check ? (
          <Flag>{notes.join(" ")}</Flag>
        ) : (
          <p className="muted">{notes.join(" ")}</p>
        )}
        {addition && max_quantity > 0 && !error && <Sum product={product} addition={addition} />}
      </div>
    </div>
  );
}
