import type { ReactNode } from "react";
import { paymentCurrency } from "#domain/money/payment-currency.ts";
import { useTexts } from "#web/i18n/texts.ts";
import type { CheckoutData } from "#web/storefront/state/checkout/load-checkout.ts";
import { SelectField, TextField } from "#web/ui/forms/fields.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import styles from "./checkout.module.css";

interface Props {
  data: CheckoutData;
  payment: string;
  currency: string | undefined;
  chooseCurrency(code: string): void;
}

/** Without scripts it cannot appear later, so it is there for any way to pay, and the store ignores it for the others. */
export function CashQuestion({ data, payment, currency = "", chooseCurrency }: Props): ReactNode {
  const t = useTexts().checkout;
  const isHydrated = useHydrated();
  const forms = data.paymentForms.filter(({ is_cash }) => is_cash);
  const chosen = forms.find(({ id }) => String(id) === payment);
  const codes = (chosen ?? forms[0])?.currencies;
  if (!codes) return null;
  const isOff = isHydrated && !chosen;
  return (
    <fieldset className={`${styles.fields} ${styles.cash}`} hidden={isOff} disabled={isOff}>
      <TextField
        name="pays_with"
        label={t.paysWith + (codes.length > 1 ? "" : ` (${codes[0]})`)}
        placeholder={t.paysWithHint}
        required={false}
        inputMode="decimal"
        autoComplete="off"
        maxLength={14}
      />
      {codes.length > 1 && (
        <SelectField
          name="pays_with_currency"
          label={t.cashCurrency}
          required={false}
          value={codes.includes(currency) ? currency : paymentCurrency(codes, data.quote.currency)}
          onChange={({ target }) => chooseCurrency(target.value)}
        >
          {codes.map((code) => (
            <option key={code}>{code}</option>
          ))}
        </SelectField>
      )}
    </fieldset>
  );
}
