import type { ReactNode } from "react";
import type { OrderClaims } from "#contract/claims.ts";
import { showLine } from "#domain/catalog/quantity.ts";
import { CLAIM_PROBLEM_NAMES, CLAIM_PROBLEMS } from "#domain/orders/claims.ts";
import { MAX_CLAIM_TEXT_LENGTH } from "#domain/store/limits.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { useLanguage } from "#web/i18n/texts.ts";
import { CheckedForm, FormFailure, SubmitButton } from "#web/ui/forms/checked-form.tsx";
import { SelectField, TextArea, TextField } from "#web/ui/forms/fields.tsx";
import type { FormResult } from "#web/ui/forms/form-result.ts";
import { useClaimTexts } from "./texts.ts";

interface Props {
  claims: OrderClaims;
  result: FormResult | undefined;
}

export function ReportForm({ claims: { data, lines, until }, result }: Props): ReactNode {
  const t = useClaimTexts();
  const language = useLanguage();
  return (
    <CheckedForm id="report" className="panel stack" result={result} replace>
      <input type="hidden" name="intent" value="report" />
      <div>
        <h2>{data.length > 0 ? t.another : t.report}</h2>
        {until && (
          <p className="muted" suppressHydrationWarning>
            {t.until(formatDay(until, language))}
          </p>
        )}
      </div>
      <SelectField name="line_id" label={t.line} defaultValue={result?.values.line_id}>
        {lines.length > 1 && <option value="">{t.choose}</option>}
        {lines.map((line) => (
          <option key={line.id} value={line.id}>
            {showLine(line)}
          </option>
        ))}
      </SelectField>
      <TextField
        name="quantity"
        label={t.quantity}
        hint={t.quantityHint}
        required={false}
        inputMode="decimal"
        autoComplete="off"
      />
      <SelectField name="problem" label={t.problem} defaultValue={result?.values.problem}>
        <option value="">{t.choose}</option>
        {CLAIM_PROBLEMS.map((problem) => (
          <option key={problem} value={problem}>
            {CLAIM_PROBLEM_NAMES[problem][language]}
          </option>
        ))}
      </SelectField>
      <TextArea
        name="text"
        label={t.words}
        hint={t.photosNext}
        required={false}
        maxLength={MAX_CLAIM_TEXT_LENGTH}
      />
      <FormFailure />
      <SubmitButton>{t.send}</SubmitButton>
    </CheckedForm>
  );
}
