import type { ComponentType, ReactNode } from "react";
import { useSearchParams } from "react-router";
import type { AdminClaim } from "#contract/admin/claims.ts";
import { toDecimal } from "#domain/money/money.ts";
import type { ClaimAnswerKind } from "#domain/orders/claims.ts";
import { MAX_CLAIM_TEXT_LENGTH } from "#domain/store/limits.ts";
import button from "#web/ui/button.module.css";
import { TextArea } from "#web/ui/forms/fields.tsx";
import { Link } from "#web/ui/link.tsx";
import { showAmount } from "../../amounts.ts";
import { AmountField, CheckField } from "../../ui/admin-fields.tsx";
import { AdminForm, SaveButton } from "../../ui/admin-form.tsx";
import { checkValue } from "../../ui/field-reader.ts";
import { billOf } from "../bill.ts";
import { proposeRefund } from "../refunding.ts";
import { HandBack } from "../returns/hand-back.tsx";
import styles from "../returns/returns.module.css";
import { useClaimTexts } from "./texts.ts";

interface Props {
  claim: AdminClaim;
}

const PANEL = `panel stack ${styles.panel}`;

function Refund({ claim: { order, refund } }: Props): ReactNode {
  const o = useClaimTexts();
  const wasRefunded = useSearchParams()[0].has("refunded");
  const refunded = billOf(order).waived;
  const show = (amount: number): string => showAmount(amount, order.currency);
  return (
    <AdminForm intent="refund" values={proposeRefund(order)} keepsDraft={false} className={PANEL}>
      <input type="hidden" name="seen" value={order.version} />
      <input type="hidden" name="already_refunded" value={checkValue(wasRefunded)} />
      <p>{refund ? o.comesOff(show(refund.amount)) : o.nothingPaid}</p>
      {refunded > 0 && (
        <Link
          className={button.secondary}
          to={`?answer=refund${wasRefunded ? "" : "&refunded"}`}
          replace
          preventScrollReset
        >
          {wasRefunded ? o.wasNotRefunded : o.wasRefunded(show(refunded))}
        </Link>
      )}
      {refund && (
        <>
          <CheckField name="restock" label={o.restock} hint={o.restockHint} />
          <HandBack order={order} quote={refund} saveLabel={refund.refundDue > 0 ? o.refund : o.discount} />
        </>
      )}
    </AdminForm>
  );
}

function Replacement(): ReactNode {
  const o = useClaimTexts();
  return (
    <AdminForm intent="replacement" keepsDraft={false} className={PANEL}>
      <p>{o.replaceHelp}</p>
      <SaveButton>{o.replace}</SaveButton>
    </AdminForm>
  );
}

function Voucher({ claim: { order, refund, proposed_voucher } }: Props): ReactNode {
  const o = useClaimTexts();
  if (!proposed_voucher) return null;
  const { amount, currency } = proposed_voucher;
  return (
    <AdminForm
      intent="voucher"
      values={{ amount: amount ? toDecimal(amount) : "" }}
      keepsDraft={false}
      className={PANEL}
    >
      <input type="hidden" name="currency" value={currency} />
      <p>{o.voucherHelp}</p>
      <AmountField
        name="amount"
        label={o.voucherAmount}
        currency={currency}
        hint={
          refund ? o.itCost(showAmount(refund.amount, order.currency)) : amount ? undefined : o.costNothing
        }
      />
      <SaveButton>{o.giveVoucher}</SaveButton>
    </AdminForm>
  );
}

function Refusal(): ReactNode {
  const o = useClaimTexts();
  return (
    <AdminForm intent="refusal" className={PANEL}>
      <TextArea name="reason" label={o.reason} hint={o.reasonHint} maxLength={MAX_CLAIM_TEXT_LENGTH} />
      <SaveButton>{o.refuse}</SaveButton>
    </AdminForm>
  );
}

export const ANSWER_FORMS: Record<ClaimAnswerKind, ComponentType<Props>> = {
  refund: Refund,
  replacement: Replacement,
  voucher: Voucher,
  refusal: Refusal,
};
