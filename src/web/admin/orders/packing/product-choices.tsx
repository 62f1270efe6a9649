import { type ReactNode, useState } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { Substitute, SubstituteQuery } from "#contract/admin/packing.ts";
import { showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { MAX_SEARCH_LENGTH } from "#domain/store/limits.ts";
import { browserApi } from "#web/api/browser-client.ts";
import button from "#web/ui/button.module.css";
import fields from "#web/ui/forms/fields.module.css";
import { getSubstitutes } from "../api.ts";
import { Amount } from "../line-amounts.tsx";
import { useAnswer } from "../use-answer.ts";
import { showPrice, Thumbnail } from "./controls.tsx";
import styles from "./packing.module.css";
import { usePackingTexts } from "./texts.ts";

interface Props {
  order: AdminOrder;
  /** What is to be replaced. Without it, the list is empty until something is searched for. */
  missing?: Omit<SubstituteQuery, "search">;
  /** Says why nothing can be chosen now. */
  obstacle?: string;
  onChoose(product: Substitute): void;
}

/** Its height is fixed, so that nothing moves under a finger when the products arrive. */
export function ProductChoices({ order, missing, obstacle, onChoose }: Props): ReactNode {
  const texts = usePackingTexts();
  const o = texts.choice;
  const [search, setSearch] = useState("");
  const query = { ...missing, search: search.trim() };
  const isAsking = !obstacle && Boolean(missing || query.search);
  const { reply, failure, askAgain } = useAnswer(isAsking ? JSON.stringify(query) : undefined, () =>
    getSubstitutes(browserApi, String(order.id), query),
  );
  const label = missing ? o.searchOther : o.search;
  const found = reply?.data.length ? undefined : query.search ? o.noMatch : o.noSimilar;
  const status = failure
    ? (failure.body.message ?? texts.offline)
    : reply
      ? found
      : isAsking
        ? o.searching
        : obstacle;
  return (
    <>
      <input
        type="search"
        className={fields.control}
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        maxLength={MAX_SEARCH_LENGTH}
        value={search}
        // A dialog focuses the field that has this attribute, which React does not write.
        ref={(input) => void input?.toggleAttribute("autofocus", !missing)}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className={styles.choices}>
        <p className="muted" role="status">
          {status}
        </p>
        {failure && (
          <button type="button" className={button.quiet} onClick={askAgain}>
            {texts.retry}
          </button>
        )}
        <ul>
          {reply?.data.map((product, at, all) => (
            <li key={product.id}>
              {!query.search && product.is_similar !== all[at - 1]?.is_similar && (
                <p className={`muted ${styles.group}`}>{product.is_similar ? o.similar : o.sameCategory}</p>
              )}
              <button
                type="button"
                className={`${styles.goods} ${styles.choice}`}
                onClick={() => onChoose(product)}
              >
                <Thumbnail src={product.image} />
                <span>
                  {missing ? <Amount item={product} /> : product.name}
                  <small className="muted">
                    {showPrice(product, order.currency)}
                    {product.stock !== null && ` · ${o.stock(showQuantity(product.stock, product.unit))}`}
                  </small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
