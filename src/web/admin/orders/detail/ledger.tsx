import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { showAmount } from "../../amounts.ts";
import ui from "../../ui/admin-ui.module.css";
import { TaskDialog, TaskLink } from "../../ui/task-dialog.tsx";
import { billOf } from "../bill.ts";
import { useOrderTexts } from "../texts.ts";
import styles from "./order-screen.module.css";

const GATEWAY_NAMES = {
  transfermovil: "Transfermóvil",
  enzona: "EnZona",
  tropipay: "TropiPay",
  qvapay: "QvaPay",
};

function Entry({ entry }: { entry: AdminOrder["ledger"][number] }): ReactNode {
  const o = useOrderTexts().money;
  const methods: Record<string, string> = { ...o.methods, ...GATEWAY_NAMES };
  return (
    <li>
      <p className={styles.pair}>
        <span>{`${o.kinds[entry.is_undoing ? "undoing" : entry.kind]} · ${methods[entry.method] ?? entry.method}`}</span>
        <b>{showAmount(entry.kind === "refund" ? -entry.amount : entry.amount, entry.currency)}</b>
      </p>
      <p className="muted">
        <HavanaTime instant={entry.createdAt} />
        {entry.receipt && ` · ${entry.receipt}`}
        {entry.by && ` · ${entry.by}`}
      </p>
      {entry.undone > 0 && <p className="muted">{o.undone(showAmount(entry.undone, entry.currency))}</p>}
      {entry.flag && <p className={styles.flag}>{o.flags[entry.flag]}</p>}
    </li>
  );
}

export function Ledger({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts().money;
  const amounts = { ...order, waived: billOf(order).waived, notCharged: order.not_charged?.amount ?? 0 };
  const sums = (["paid", "waived", "notCharged", "due", "refundDue"] as const).filter(
    (sum) => sum === "paid" || amounts[sum] > 0,
  );
  return (
    <section className="panel stack" aria-label={o.title}>
      <div>
        <h2>{o.title}</h2>
        <p className="muted">{order.paymentMethod}</p>
      </div>
      <dl>
        {sums.map((sum) => (
          <div key={sum} className={styles.pair} data-sum={sum}>
            <dt>{o[sum]}</dt>
            <dd>{showAmount(amounts[sum], order.currency)}</dd>
          </div>
        ))}
      </dl>
      {order.ledger.length === 0 ? (
        <p className="muted">{o.noEntries}</p>
      ) : (
        <ol className={styles.entries}>
          {order.ledger.map((entry, position) => (
            <Entry key={position} entry={entry} />
          ))}
        </ol>
      )}
      <div className={styles.actions}>
        <TaskLink task="payment" look={order.due > 0 ? "secondary" : "quiet"}>
          {o.record.payment}
        </TaskLink>
        {order.ledger.length > 0 && (
          <TaskLink task="refund" look={order.refundDue > 0 ? "secondary" : "quiet"}>
            {o.record.refund}
          </TaskLink>
        )}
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
