import type { ReactNode } from "react";
import type { SaleProduct } from "#contract/admin/selling.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { perUnit } from "#domain/money/shown-price.ts";
import { priceOf } from "../sale/figures.ts";
import { chooseFor, withoutItem } from "../sale/lines.ts";
import type { Item } from "../sale/sale.ts";
import styles from "./editor.module.css";
import { useSelling } from "./selling.ts";
import { useSellingTexts } from "./texts.ts";

export const isSoldOut = ({ stock }: SaleProduct): boolean => stock !== null && stock <= 0;

/** The other products that an item may mean. One that is sold out can be chosen too, since the stock may be wrong. */
export function Alternatives({ item, besides }: { item: Item; besides?: number }): ReactNode {
  const o = useSellingTexts();
  const { asked, update, show } = useSelling();
  const others = item.candidates.filter(({ product }) => product.id !== besides);
  if (others.length === 0) return null;
  return (
    <div className={styles.alternatives}>
      {others.map(({ product, quantity }) => (
        <button
          key={product.id}
          type="button"
          onClick={() => update((sale) => chooseFor(sale, item, product))}
        >
          <span>{showLine({ ...product, quantity })}</span>{" "}
          <small>
            {isSoldOut(product) ? o.soldOut : perUnit(show(priceOf(product, asked.currency)), product.unit)}
          </small>
        </button>
      ))}
    </div>
  );
}

function reasonOf({
  scans,
  is_asked,
  candidates: [first],
}: Item): "code" | "notAsked" | "unknown" | "soldOut" | "unsure" {
  if (scans) return "code";
  if (!is_asked) return "notAsked";
  return !first ? "unknown" : isSoldOut(first.product) ? "soldOut" : "unsure";
}

/** What was asked for or scanned and is on no line. Each stays until someone says what to do with it. */
export function OpenItems(): ReactNode {
  const o = useSellingTexts().open;
  const { sale, update, setTask } = useSelling();
  if (sale.open.length === 0) return null;
  return (
    <ul className={styles.open} aria-label={o.title}>
      {sale.open.map((item) => (
        <li key={item.key} aria-label={item.written} data-asked={item.is_asked}>
          <p>
            <b>
              <q>{item.written}</q>
            </b>{" "}
            {o.reasons[reasonOf(item)]}
          </p>
          <Alternatives item={item} />
          <div className={styles.options}>
            <button type="button" onClick={() => setTask({ kind: "choose", item })}>
              {item.scans ? o.attach : o.search}
            </button>
            <button type="button" onClick={() => update((each) => withoutItem(each, item.key))}>
              {o.leaveOut}
            </button>
          </div>
        </li>
      ))}
    </ul>
  );
}
