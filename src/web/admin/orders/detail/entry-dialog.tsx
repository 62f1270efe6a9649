import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin/orders.ts";
import { toDecimal } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { TextField } from "#web/ui/forms/fields.tsx";
import { AmountField, CheckField, OptionsField } from "../../ui/admin-fields.tsx";
import { TaskDialog } from "../../ui/task-dialog.tsx";
import { useOrderTexts } from "../texts.ts";

/** The form that adds a payment or a refund to the ledger. */
export function EntryDialog({ order, kind }: { order: AdminOrder; kind: "payment" | "refund" }): ReactNode {
  const t = useTexts();
  const o = useOrderTexts().money;
  const isRefund = kind === "refund";
  const owed = isRefund ? order.refundDue : order.reported_amount || order.due;
  const receipt = isRefund ? "" : (order.reported_transfer ?? "");
  // The latest payment is the likeliest to be given back, or undone.
  const latest = order.ledger.filter((entry) => entry.kind === "payment").pop();
  const wasTransferred = isRefund
    ? latest?.method !== "cash"
    : receipt !== "" || order.payment_kind !== "cash";
  // Money that came in another currency goes back in that one.
  const currencies = [...new Set([order.currency, ...order.ledger.map(({ currency }) => currency)])];
  const asksCurrency = isRefund && currencies.length > 1;
  const values = {
    amount: owed > 0 ? toDecimal(owed) : "",
    receipt,
    method: wasTransferred ? "transfer" : "cash",
  };

  return (
    <TaskDialog task={kind} title={o.record[kind]} submitLabel={o.save[kind]} values={values}>
      <input type="hidden" name="paid" value={order.paid} />
      {isRefund && <p className="muted">{o.refundHelp}</p>}
      <AmountField name="amount" label={o.amount} currency={asksCurrency ? undefined : order.currency} />
      {asksCurrency && (
        <OptionsField
          name="currency"
          label={t.layout.currency}
          options={currencies.map((code) => [code, code])}
        />
      )}
      <OptionsField name="method" label={o.method} options={Object.entries(o.methods)} />
      <TextField name="receipt" label={o.receipt} required={false} autoComplete="off" />
      {isRefund && <CheckField name="still_owed" label={o.stillOwed} />}
    </TaskDialog>
  );
}
