import type { ReactNode } from "react";
import { useLocation, useNavigation } from "react-router";
import type { PaymentInfo } from "#contract/payments.ts";
import { toDecimal } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { CopyField } from "../../../parts/copy-field.tsx";
import styles from "./payment.module.css";
import { usePaymentTexts } from "./texts.ts";

interface Props {
  info: PaymentInfo;
  token: string;
  /** The transaction number that the buyer has already sent. Empty if they sent only a picture. */
  reported?: string | null;
  /** How many pictures of the receipt they have sent. */
  pictures?: number;
  result: FormResult | undefined;
}

/** Where to send the money, and the form to say that it has been sent. */
export function Transfer({ info, token, reported, pictures = 0, result }: Props): ReactNode {
  const t = usePaymentTexts();
  const orderTexts = useTexts().order;
  const isSending = useNavigation().formMethod === "POST";
  const isReported = typeof reported === "string";
  return (
    <>
      {/* Whoever has already sent the money must not be told to send it. */}
      {!isReported && <p className={styles.instructions}>{info.instructions}</p>}
      <div className={styles.transfer}>
        <dl>
          <CopyField label={t.amount} value={toDecimal(info.amount)} unit={info.currency} />
          {info.fields.map(({ label, value }) => (
            <CopyField key={label + value} label={label} value={value} />
          ))}
          <CopyField label={orderTexts.reference} value={info.transaction_id} />
        </dl>
        {info.qr_image && (
          <div className={styles.code}>
            <img src={info.qr_image} alt={t.qr} width={180} height={180} />
            <p className="muted">{t.cardQr}</p>
          </div>
        )}
      </div>
      <CheckedForm
        id="transfer"
        encType="multipart/form-data"
        draft={token}
        className={styles.form}
        state={useLocation().state}
        result={result}
        defaults={{ transaction_number: reported ?? "" }}
      >
        <input type="hidden" name="intent" value="transfer" />
        <input type="hidden" name="order" value={token} />
        <TextField
          name="transaction_number"
          label={info.number_label ?? t.transactionNumber}
          required={false}
          hint={t.transactionHint}
          autoComplete="off"
          autoCapitalize="characters"
        />
        {/* Drawn anew, and so emptied, once its picture has arrived. */}
        <TextField
          key={pictures}
          type="file"
          name="picture"
          accept="image/jpeg,image/png,image/webp"
          label={t.picture}
          hint={pictures ? t.picturesSent(pictures) : t.pictureHint}
          required={false}
          defaultValue={undefined}
        />
        <FormFailure />
        <button type="submit" className={isReported ? button.secondary : button.primary} disabled={isSending}>
          {isSending ? t.sending : t.send}
        </button>
      </CheckedForm>
    </>
  );
}
