import type { ReactNode } from "react";
import { useActionData } from "react-router";
import type { Product } from "#contract/catalog.ts";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { CheckedForm, FormFailure } from "#web/ui/forms/checked-form.tsx";
import { TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useStore } from "../../state/store-data.ts";
import styles from "./product.module.css";

export function StockAlertForm({ product }: { product: Product }): ReactNode {
  const t = useTexts();
  const { user, info } = useStore();
  const sendsMail = info.sends_mail;
  const result = useActionData<FormResult>();
  return (
    <CheckedForm
      id="stock-alert"
      className={`panel ${styles.buy}`}
      result={result}
      defaults={{ email: user?.email ?? "" }}
      preventScrollReset
      replace
    >
      <input type="hidden" name="product_id" value={product.id} />
      <h2>{t.stockAlert.title}</h2>
      <TextField
        name="email"
        type="email"
        autoComplete="email"
        label={t.stockAlert.email}
        hint={sendsMail ? t.stockAlert.once : t.common.noMail}
      />
      <FormFailure />
      {result && !result.failure && (
        <Notice tone="success" autoFocus>
          {sendsMail ? t.stockAlert.requested(result.values.email ?? "") : t.stockAlert.noted}
        </Notice>
      )}
      <button type="submit" className={button.primary}>
        {t.stockAlert.request}
      </button>
    </CheckedForm>
  );
}
