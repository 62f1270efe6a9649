import type { ReactNode } from "react";
import type { AdminProduct } from "#contract/admin/products.ts";
import type { StockMovement } from "#contract/admin/stock.ts";
import type { Page } from "#contract/envelopes.ts";
import { showAmount as showQuantity } from "#domain/catalog/quantity.ts";
import { STOCK_REASON_NAMES } from "#domain/catalog/stock-reasons.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { Link } from "#web/ui/link.tsx";
import { Pagination } from "#web/ui/pagination.tsx";
import { showAmount } from "../../amounts.ts";
import { useLanguage } from "../../texts/admin-texts.ts";
import ui from "../../ui/admin-ui.module.css";
import { perUnit } from "../quantities.ts";
import styles from "./product.module.css";
import { useProductFormTexts } from "./texts.ts";

function Movement({
  movement,
  product: { unit, currency },
}: {
  movement: StockMovement;
  product: AdminProduct;
}): ReactNode {
  const s = useProductFormTexts().stock;
  const language = useLanguage();
  const { change, stock_after, reason, order, note, user_name, supplier, cost } = movement;
  const atCost = typeof cost === "number" && s.atCost(showAmount(cost, perUnit(currency, unit)));
  const parts = (
    <>
      <span className={ui.grow}>
        <b>
          {STOCK_REASON_NAMES[reason][language]} {order && <u>{order.reference}</u>}
        </b>
        {[supplier, atCost, note].filter(Boolean).join(" · ")}
        <span className="muted">
          <HavanaTime instant={movement.created_at} />
          {user_name && ` · ${user_name}`}
        </span>
      </span>
      <span className={styles.change}>
        <b>{change < 0 ? `−${-change}` : `+${change}`}</b>
        <span className="muted">
          {stock_after === null
            ? reason === "count" && s.stoppedCounting
            : s.left(showQuantity(stock_after, unit))}
        </span>
      </span>
    </>
  );
  return order ? (
    <Link className={ui.row} to={`/admin/orders/${order.id}`}>
      {parts}
    </Link>
  ) : (
    <div className={ui.row}>{parts}</div>
  );
}

export function StockHistory({
  page,
  product,
}: {
  page: Page<StockMovement>;
  product: AdminProduct;
}): ReactNode {
  const s = useProductFormTexts().stock;
  return (
    <section id="movements" className="stack">
      <h2>{s.history}</h2>
      {page.data.length === 0 ? (
        <p className="muted">{s.noHistory}</p>
      ) : (
        <ol className={ui.rows}>
          {page.data.map((movement) => (
            <li key={movement.id}>
              <Movement movement={movement} product={product} />
            </li>
          ))}
        </ol>
      )}
      <Pagination
        current={page.current_page}
        last={page.last_page}
        linkTo={(number) => `?page=${number}#movements`}
      />
    </section>
  );
}
