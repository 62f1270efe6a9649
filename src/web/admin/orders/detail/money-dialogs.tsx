import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../../amounts.ts";
import { SeenBalance } from "../../money/collection.tsx";
import { proposeCash } from "../../money/pays-with.tsx";
import { TenderFields } from "../../money/tender-fields.tsx";
import { proposeTender } from "../../money/tender-form.ts";
import { CheckField } from "../../ui/admin-fields.tsx";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { goodsReturnPath } from "../api.ts";
import { proposeRefund, refundExchanges, unvaluedMoney } from "../refunding.ts";
import { useOrderTexts } from "../texts.ts";
import { useLedgerTexts } from "./ledger-texts.ts";

/** The forms that add to an order's ledger. */

export function PaymentDialog({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts().money;
  const l = useLedgerTexts();
  const { reported_transfer: receipt, reported_amount: amount, due, currency } = order;
  const isTransfer = receipt !== null || order.payment_kind !== "cash";
  const values = isTransfer
    ? proposeTender({ method: "transfer", amount, receipt }, currency)
    : proposeCash(order);
  return (
    <TaskDialog task="payment" title={o.record.payment} submitLabel={o.save.payment} values={values}>
      <SeenBalance order={order} />
      {due > 0 ? (
        <p>
          {o.due}: <b>{showAmount(due, currency)}</b>
        </p>
      ) : (
        <Notice tone="info">{l.owesNothing}</Notice>
      )}
      <TenderFields due={due} exchanges={order.exchanges} />
    </TaskDialog>
  );
}

export function RefundDialogs({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts().money;
  const l = useLedgerTexts();
  const unvalued = unvaluedMoney(order);
  const dialog = { task: "refund", title: o.record.refund, submitLabel: o.save.refund };
  return (
    <>
      <TaskDialog {...dialog} values={proposeRefund(order)}>
        <SeenBalance order={order} />
        {order.status.code === "delivered" && (
          <Notice tone="info">
            {l.goodsToo} <Link to={goodsReturnPath(order.id)}>{l.returnGoods}</Link>
          </Notice>
        )}
        <p className="muted">{o.refundHelp}</p>
        <TenderFields due={order.refundDue} exchanges={refundExchanges(order)} isRefund most={1} />
        <CheckField name="still_owed" label={o.stillOwed} />
      </TaskDialog>
      {/* Such money goes back as it came, with no rate. */}
      {unvalued.map(({ amount, currency }) => (
        <TaskDialog
          key={currency}
          {...dialog}
          recordId={currency}
          values={proposeTender({ method: "transfer" }, currency)}
        >
          <SeenBalance order={order} />
          <p className="muted">{l.unvaluedHelp}</p>
          <TenderFields due={amount} exchanges={[{ currency, rate: null, step: 1 }]} isRefund most={1} />
        </TaskDialog>
      ))}
    </>
  );
}
