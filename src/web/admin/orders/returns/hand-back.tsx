import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import type { AdminOrder } from "#contract/admin/orders.ts";
import type { ReturnQuote } from "#contract/admin/returns.ts";
import type { Tendered } from "#contract/admin/tenders.ts";
import button from "#web/ui/button.module.css";
import { showAmount } from "../../amounts.ts";
import { TenderFields } from "../../money/tender-fields.tsx";
import { readTenders } from "../../money/tender-form.ts";
import { SaveButton } from "../../ui/admin-form.tsx";
import type { FieldReader } from "../../ui/field-reader.ts";
import { refundExchanges } from "../refunding.ts";
import styles from "./returns.module.css";
import { useReturnTexts } from "./texts.ts";

interface Props {
  order: AdminOrder;
  quote: Pick<ReturnQuote, "due" | "refundDue">;
  saveLabel: string;
}

/** The end of a form that takes goods off a delivered order: the money goes back now, or later. */
export function HandBack({ order, quote: { due, refundDue }, saveLabel }: Props): ReactNode {
  const o = useReturnTexts();
  const isBusy = useNavigation().state !== "idle";
  return (
    <>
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
      <SaveButton>{saveLabel}</SaveButton>
      {refundDue > 0 && (
        <button type="submit" name="later" value="on" className={button.quiet} disabled={isBusy}>
          {o.later}
        </button>
      )}
    </>
  );
}

export function readHandedBack(fields: FieldReader): Tendered["tenders"] {
  return fields.isChecked("refunds") && !fields.isChecked("later") ? readTenders(fields).tenders : [];
}
