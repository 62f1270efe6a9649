import { type ReactNode, useState } from "react";
import { useNavigation } from "react-router";
import type { OrderPayment } from "#contract/payments.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { ChoiceList } from "#web/ui/forms/choice-list.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import styles from "./payment.module.css";
import { usePaymentTexts } from "./texts.ts";

interface Props {
  payment: OrderPayment;
  result: FormResult | undefined;
}

/** Retries or changes the way to pay. Folded away while the present way can still be used. */
export function FormChooser({
  payment: { forms, form_id, next, status, currency },
  result,
}: Props): ReactNode {
  const t = usePaymentTexts();
  const orderTexts = useTexts().order;
  const isSending = useNavigation().formMethod === "POST";
  const [chosen, setChosen] = useState(result?.values.payment ?? String(form_id));
  const isFolded = (next !== null || status === "on_delivery") && !result;
  if (forms.length < (isFolded ? 2 : 1)) return null;

  const form = (
    <CheckedForm id="pay" draft={false} className={styles.form} result={result}>
      <input type="hidden" name="intent" value="pay" />
      <ChoiceList
        name="payment"
        label={orderTexts.payment}
        choices={forms.map(({ id, name, description }) => ({ value: String(id), label: name, description }))}
        value={chosen}
        onChange={setChosen}
      />
      <p className="muted">{t.sameCurrency(currency)}</p>
      <FormFailure />
      <button type="submit" className={button.primary} disabled={isSending}>
        {t.proceed}
      </button>
    </CheckedForm>
  );
  return isFolded ? (
    <details suppressHydrationWarning>
      <summary className={button.quiet}>{t.otherWay}</summary>
      {form}
    </details>
  ) : (
    form
  );
}
