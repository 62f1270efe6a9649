import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { ReturnedGoods, ReturnQuote } from "#contract/admin/returns.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { AdminForm } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { goodsReturnPath } from "../api.ts";
import { Amount } from "../line-amounts.tsx";
import { proposeRefund, proposeWholeRefund } from "../refunding.ts";
import { writeChoice } from "./choice.ts";
import { HandBack } from "./hand-back.tsx";
import styles from "./returns.module.css";
import { useReturnTexts } from "./texts.ts";

interface Props {
  order: AdminOrder;
  chosen: ReturnedGoods;
  quote: ReturnQuote;
}

export function ConfirmReturn({ order, chosen, quote }: Props): ReactNode {
  const o = useReturnTexts();
  const { is_void } = quote;
  const choice = writeChoice(chosen);
  const values = is_void ? proposeWholeRefund(order) : proposeRefund(order);
  return (
    <AdminForm intent="return" values={values} keepsDraft={false} className={`panel stack ${styles.panel}`}>
      <input type="hidden" name="choice" value={choice} />
      <div>
        <div className={ui.head}>
          <h2>{o.chosen}</h2>
          <Link className={button.quiet} to={`${goodsReturnPath(order.id)}?${choice}&edit`} replace>
            {o.edit}
          </Link>
        </div>
        <ul>
          {chosen.lines.map(({ line_id, quantity, restock }) => {
            const line = order.products.find(({ id }) => id === line_id);
            return (
              <li key={line_id}>
                {line && <Amount item={{ ...line, quantity }} />}{" "}
                <span className="muted">({restock ? o.restocked : o.notRestocked})</span>
              </li>
            );
          })}
        </ul>
      </div>
      {is_void && <Notice tone="info">{o.voids}</Notice>}
      <HandBack order={order} quote={quote} saveLabel={is_void ? o.saveVoid : o.save} />
    </AdminForm>
  );
}
