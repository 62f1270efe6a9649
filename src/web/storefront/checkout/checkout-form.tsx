import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import { CheckedForm } from "#web/ui/forms/checked-form.tsx";
import { fillTextFields } from "#web/ui/forms/fill-fields.ts";
import { type FormResult, valuesOf } from "#web/ui/forms/form-result.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { billFor, type Choices, readChoices } from "./bill.ts";
import styles from "./checkout.module.css";
import { DeliveryStep, PaymentStep } from "./choice-steps.tsx";
import { readDraft, saveDraft } from "./draft.ts";
import type { CheckoutData } from "./load-checkout.ts";
import { BeneficiaryStep, BuyerStep } from "./people-steps.tsx";
import { Summary } from "./summary.tsx";

export function CheckoutForm({
  data,
  result,
}: {
  data: CheckoutData;
  result: FormResult | undefined;
}): ReactNode {
  const t = useTexts();
  const form = useRef<HTMLFormElement>(null);
  const isHydrated = useHydrated();
  const [chosen, setChosen] = useState<Partial<Choices>>(result?.values ?? {});
  const [orderKey, setOrderKey] = useState(result?.values.order_key || data.orderKey);
  const choices = readChoices(chosen, data);
  const choose = (changes: Partial<Choices>): void => setChosen({ ...choices, ...changes });

  // What was typed before scripts arrived wins; the draft fills the rest.
  const restore = useEffectEvent((element: HTMLFormElement) => {
    const draft = readDraft();
    const typed = Object.entries(valuesOf(new FormData(element))).filter(([, value]) => value !== "");
    const values = { ...draft, ...Object.fromEntries(typed) };
    fillTextFields(element, values);
    setChosen(values);
    // The same key after a reload, so that an order whose answer was lost is not placed again.
    if (!result && draft.order_key) setOrderKey(draft.order_key);
  });
  useLayoutEffect(() => {
    if (form.current) restore(form.current);
  }, []);

  useEffect(() => {
    if (form.current && isHydrated) saveDraft(form.current);
  });

  return (
    <CheckedForm
      ref={form}
      id="checkout"
      className={styles.checkout}
      result={result}
      onChange={({ currentTarget }) => saveDraft(currentTarget)}
    >
      <input type="hidden" name="order_key" value={orderKey} />
      {/* Enter presses a form's first button. Without scripts that would be the one that copies the buyer. */}
      {!isHydrated && (
        <button
          type="submit"
          name="intent"
          value="review"
          className="visually-hidden"
          tabIndex={-1}
          aria-hidden="true"
        >
          {t.checkout.review}
        </button>
      )}
      <div className="stack">
        <BuyerStep />
        <BeneficiaryStep />
        <DeliveryStep data={data} choices={choices} choose={choose} />
        <PaymentStep data={data} choices={choices} choose={choose} />
      </div>
      <Summary bill={billFor(choices, data)} />
    </CheckedForm>
  );
}
