import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { ReturnedGoods, ReturnQuote } from "#contract/admin/returns.ts";
import button from "#web/ui/button.module.css";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../../amounts.ts";
import { TenderFields } from "../../money/tender-fields.tsx";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import ui from "../../ui/admin-ui.module.css";
import { goodsReturnPath } from "../api.ts";
import { Amount } from "../line-amounts.tsx";
import { proposeRefund, proposeWholeRefund, refundExchanges } from "../refunding.ts";
import { writeChoice } from "./choice.ts";
import styles from "./returns.module.css";
import { useReturnTexts } from "./texts.ts";

interface Props {
  order: AdminOrder;
  chosen: ReturnedGoods;
  quote: ReturnQuote;
}

export function ConfirmReturn({ order, chosen, quote: { is_void, due, refundDue } }: Props): ReactNode {
  const o = useReturnTexts();
  const isBusy = useNavigation().state !== "idle";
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
      {refundDue > 0 ? (
        <>
          <p className={styles.dueBack}>
            {o.dueBack} <b>{showAmount(refundDue, order.currency)}</b>
          </p>
          <input type="hidden" name="refunds" value="on" />
          <TenderFields due={refundDue} exchanges={refundExchanges(order)} isRefund />
        </>
      ) : (
        <p>{due > 0 ? o.stillOwes(showAmount(due, order.currency)) : o.nothingDueBack}</p>
      )}
      <p className="muted">{o.final}</p>
      <SaveButton>{is_void ? o.saveVoid : o.save}</SaveButton>
      {refundDue > 0 && (
        <button type="submit" name="later" value="on" className={button.quiet} disabled={isBusy}>
          {o.later}
        </button>
      )}
    </AdminForm>
  );
}
