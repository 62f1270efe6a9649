import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { latestChange } from "#domain/orders/tenders.ts";
import { showAmount } from "../../amounts.ts";
import { ChangeJustRecorded } from "../../money/change-given.tsx";
import { PaysWith } from "../../money/pays-with.tsx";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { billOf } from "../bill.ts";
import { unvaluedMoney } from "../refunding.ts";
import { useOrderTexts } from "../texts.ts";
import { LedgerEntry } from "./ledger-entry.tsx";
import { useLedgerTexts } from "./ledger-texts.ts";
import styles from "./order-screen.module.css";

export function Ledger({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts().money;
  const l = useLedgerTexts();
  const amounts = { ...order, waived: billOf(order).waived, notCharged: order.not_charged?.amount ?? 0 };
  const sums = (["paid", "waived", "notCharged", "due", "refundDue"] as const).filter(
    (sum) => sum === "paid" || amounts[sum] > 0,
  );
  return (
    <section className="panel stack" aria-label={o.title}>
      <div>
        <h2>{o.title}</h2>
        {order.channel !== "counter" && <p className="muted">{order.paymentMethod}</p>}
      </div>
      <dl>
        {sums.map((sum) => (
          <div key={sum} className={styles.pair} data-sum={sum}>
            <dt>{o[sum]}</dt>
            <dd>{showAmount(amounts[sum], order.currency)}</dd>
          </div>
        ))}
      </dl>
      <PaysWith order={order} />
      {order.ledger.length === 0 ? (
        <p className="muted">{o.noEntries}</p>
      ) : (
        <ol className={styles.entries}>
          {order.ledger.map((entry) => (
            <LedgerEntry key={entry.id} entry={entry} currency={order.currency} />
          ))}
        </ol>
      )}
      <ChangeJustRecorded orderId={order.id} change={latestChange(order.ledger)} />
      <div className={styles.actions}>
        <TaskLink task="payment" look={order.due > 0 ? "secondary" : "quiet"}>
          {o.record.payment}
        </TaskLink>
        {order.paid > 0 && (
          <TaskLink task="refund" look={order.refundDue > 0 ? "secondary" : "quiet"}>
            {o.record.refund}
          </TaskLink>
        )}
        {unvaluedMoney(order).map(({ amount, currency }) => (
          <TaskLink key={currency} task="refund" recordId={currency} look="secondary">
            {l.giveBack(showAmount(amount, currency))}
          </TaskLink>
        ))}
      </div>
      {order.flagged && (
        <div>
          <TaskLink task="closeFlags" look="secondary">
            {o.closeFlag}
          </TaskLink>
          <TaskDialog task="closeFlags" title={o.closeFlag} isQuestion>
            <input type="hidden" name="entries" value={order.ledger.length} />
            <p>{o.closeFlagQuestion}</p>
          </TaskDialog>
        </div>
      )}
    </section>
  );
}

export function ReportedTransfer({ receipt }: { receipt: string }): ReactNode {
  const o = useOrderTexts().money;
  return (
    <section className={`panel stack ${styles.reported} ${ui.screenOnly}`}>
      <h2>{o.reported}</h2>
      <p>{o.reportedAs(receipt)}</p>
      <div className={styles.actions}>
        <TaskLink task="payment" look="primary">
          {o.confirmTransfer}
        </TaskLink>
        <TaskLink task="dismiss" look="quiet">
          {o.dismiss}
        </TaskLink>
      </div>
    </section>
  );
}
