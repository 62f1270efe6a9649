import type { ReactNode } from "react";
import type { AdminOrder } from "#contract/admin-orders.ts";
import { toDecimal } from "#domain/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { SelectField, TextField } from "#web/ui/forms/fields.tsx";
import { useLanguage, useOfficeTexts } from "../texts/office-texts.ts";
import styles from "./order-screen.module.css";
import { TaskDialog, useResultOf } from "./task-dialog.tsx";

/** The form that adds a payment or a refund to the ledger. */
export function EntryDialog({ order, kind }: { order: AdminOrder; kind: "payment" | "refund" }): ReactNode {
  const t = useTexts();
  const o = useOfficeTexts().money;
  const language = useLanguage();
  const typed = useResultOf(kind)?.values;
  const isRefund = kind === "refund";
  const owed = isRefund ? order.refundDue : order.due;
  const receipt = isRefund ? "" : (order.reported_transfer ?? "");
  const wasTransferred = isRefund ? order.ledger.some(({ method }) => method !== "cash") : receipt !== "";
  // Money that came in another currency goes back in that one.
  const currencies = [...new Set([order.currency, ...order.ledger.map(({ currency }) => currency)])];
  const asksCurrency = isRefund && currencies.length > 1;
  const defaults = { amount: owed > 0 ? toDecimal(owed) : "", receipt };

  return (
    <TaskDialog task={kind} title={o.record[kind]} submitLabel={o.save[kind]} defaults={defaults}>
      <input type="hidden" name="language" value={language} />
      {isRefund && <p className="muted">{o.refundHelp}</p>}
      <TextField
        name="amount"
        label={asksCurrency ? o.amount : `${o.amount} (${order.currency})`}
        inputMode="decimal"
        autoComplete="off"
      />
      {asksCurrency && (
        <SelectField name="currency" label={t.layout.currency} defaultValue={typed?.currency}>
          {currencies.map((code) => (
            <option key={code}>{code}</option>
          ))}
        </SelectField>
      )}
      <SelectField
        name="method"
        label={o.method}
        defaultValue={typed?.method ?? (wasTransferred ? "transfer" : "cash")}
      >
        <option value="cash">{o.methods.cash}</option>
        <option value="transfer">{o.methods.transfer}</option>
      </SelectField>
      <TextField name="receipt" label={o.receipt} required={false} autoComplete="off" />
      {isRefund && (
        <label className={styles.check}>
          <input type="checkbox" name="still_owed" defaultChecked={Boolean(typed?.still_owed)} />
          {o.stillOwed}
        </label>
      )}
    </TaskDialog>
  );
}
