import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { toThousandths } from "#domain/catalog/quantity.ts";
import { lineTotal } from "#domain/money/money.ts";
import { balanceDue, refundDue } from "#domain/orders/balance.ts";
import { type Bill, reduceBill, unitsRefunded } from "#domain/orders/line-reduction.ts";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { showAmount } from "../../amounts.ts";
import { CheckField } from "../../ui/admin-fields.tsx";
import { useResultOf } from "../../ui/admin-form.tsx";
import { checkValue } from "../../ui/field-reader.ts";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { useMailNote, useOrderTexts } from "../texts.ts";
import styles from "./order-screen.module.css";

interface Props {
  order: AdminOrder;
  line: AdminOrder["products"][number];
}

function billOf(order: AdminOrder): Bill {
  return { ...order, state: order.status.code, discount: order.discount?.amount ?? 0 };
}

/** The bill after the reduction. The text names the quantity, since without scripts it cannot follow the field. */
function Outcome({
  order,
  line,
  quantity,
  wasRefunded,
}: Props & { quantity: number; wasRefunded: boolean }): ReactNode {
  const o = useOrderTexts();
  const after = reduceBill(
    billOf(order),
    order.as_placed,
    line.calculatedPrice - lineTotal(line.unitPrice, toThousandths(quantity)),
    wasRefunded,
  );
  const sums = [
    ["total", o.reduce.total, after.total],
    refundDue(after) > 0
      ? (["refundDue", o.money.refundDue, refundDue(after)] as const)
      : (["due", o.money.due, balanceDue(after)] as const),
  ] as const;
  return (
    <>
      <p className="muted">{o.reduce.outcome(quantity)}</p>
      <dl>
        {sums.map(([sum, label, amount]) => (
          <div key={sum} className={styles.pair} data-sum={sum}>
            <dt>{label}</dt>
            <dd>{showAmount(amount, order.currency)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function ReduceFields({ order, line }: Props): ReactNode {
  const o = useOrderTexts().reduce;
  const mailNote = useMailNote(order.erasure_requested);
  const [typed, setTyped] = useState(useField("quantity").initialValue ?? "");
  const [wasRefunded, setWasRefunded] = useState(Boolean(useField("already_refunded").initialValue));
  const quantity = /^\d+$/.test(typed.trim()) ? Number(typed) : line.quantity;
  const isPossible = quantity < line.quantity && (quantity > 0 || order.products.length > 1);
  return (
    <>
      <input type="hidden" name="expected_quantity" value={line.quantity} />
      <TextField
        name="quantity"
        label={o.quantity}
        hint={o.hint(line.quantity)}
        inputMode="numeric"
        autoComplete="off"
        onChange={({ target }) => setTyped(target.value)}
      />
      <CheckField name="restock" label={o.restock} hint={o.restockHint} />
      {order.waived > 0 && (
        <CheckField
          name="already_refunded"
          label={o.refunded(showAmount(order.waived, order.currency))}
          onChange={({ target }) => setWasRefunded(target.checked)}
        />
      )}
      <div aria-live="polite">
        {isPossible && <Outcome order={order} line={line} quantity={quantity} wasRefunded={wasRefunded} />}
      </div>
      <p className="muted">{`${o.warning} ${mailNote}`}</p>
    </>
  );
}

export function ReduceDialog({ order }: { order: AdminOrder }): ReactNode {
  const o = useOrderTexts().reduce;
  const lineId = useSearchParams()[0].get("of") ?? "";
  const failure = useResultOf("reduce", lineId)?.failure;
  const line = order.products.find(({ id }) => String(id) === lineId);
  // The line was removed meanwhile, and its dialog with it.
  if (!line)
    return (
      failure && (
        <Notice tone="error" autoFocus>
          {failure.message}
        </Notice>
      )
    );
  // A refund of another amount was probably for something else.
  const refunded = unitsRefunded(billOf(order), order.as_placed, {
    ...line,
    quantity: toThousandths(line.quantity),
  });
  return (
    <TaskDialog
      task="reduce"
      recordId={line.id}
      title={o.title(line.name)}
      submitLabel={o.confirm}
      values={{
        quantity: String(line.quantity - (refunded ?? 1)),
        already_refunded: checkValue(Boolean(refunded)),
      }}
    >
      <ReduceFields order={order} line={line} />
    </TaskDialog>
  );
}
