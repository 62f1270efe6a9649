import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import toast from "react-hot-toast/headless";
import { useNavigation } from "react-router";
import { secretKey } from "#web/api/random-key.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { CheckedForm } from "#web/ui/forms/checked-form.tsx";
import { fillTextFields } from "#web/ui/forms/fill-fields.ts";
import { type FormResult, type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { readOutbox } from "../outbox/outbox.ts";
import { SharedNotice, sharedPersonAfter, withSharedFields } from "../shared-cart/at-checkout.tsx";
import { BeneficiaryDialog } from "./beneficiary-dialog.tsx";
import { billFor, type Choices, readChoices } from "./bill.ts";
import styles from "./checkout.module.css";
import { DeliveryStep, PaymentStep } from "./choice-steps.tsx";
import { saveDraft, withDraft } from "./draft.ts";
import type { CheckoutData } from "./load-checkout.ts";
import { BuyerStep, EnterButton, GuestBeneficiaryStep } from "./people-steps.tsx";
import { RECIPIENT_LIST, RecipientStep } from "./recipient-step.tsx";
import { changesFor, type ListIntent, recipientOf, startingValues, typedPersonOf } from "./recipients.ts";
import { hasSessionEnded } from "./session-ended.tsx";
import { readDraft } from "./stored-draft.ts";
import { checkoutFields, DIALOG_OUTCOMES, dialogForGuestDraft } from "./submit-dialog.ts";
import { Summary } from "./summary.tsx";

interface OpenDialog {
  values: FormValues;
  /** An answer from before it was opened, which is not about it. */
  earlier?: FormResult;
}

export function CheckoutForm({
  data,
  result,
}: {
  data: CheckoutData;
  result: FormResult | undefined;
}): ReactNode {
  const t = useTexts();
  const { account, shared } = data;
  const form = useRef<HTMLFormElement>(null);
  const isHydrated = useHydrated();
  const isIdle = useNavigation().state === "idle";
  const [defaults] = useState(withSharedFields(account ? startingValues(account) : undefined, shared));
  const [chosen, setChosen] = useState<FormValues>({ ...defaults, ...result?.values });
  const [orderKey, setOrderKey] = useState(result?.values.order_key || data.orderKey);
  const [typedPerson, setTypedPerson] = useState(sharedPersonAfter(result, shared));
  const isForDialog = Boolean(result?.values.dialog);
  const [dialog, setDialog] = useState<OpenDialog | undefined>(isForDialog ? result : undefined);
  // Why the store refused the order that waited, which has come back to be corrected.
  const [refusal, setRefusal] = useState<FormResult>();
  const choices = readChoices(chosen, data);
  const choose = (changes: Partial<Choices>): void => setChosen({ ...chosen, ...choices, ...changes });

  function fill(changes: FormValues): void {
    if (form.current) fillTextFields(form.current, changes);
    setChosen((before) => ({ ...before, ...changes }));
  }

  function act(intent: ListIntent): void {
    if (!form.current || !account) return;
    const values = valuesOf(new FormData(form.current));
    const changes = changesFor(intent, values, account);
    if ("beneficiary_id" in changes) setTypedPerson(undefined);
    flushSync(() => fill(changes));
    if (changes.dialog) setDialog({ values: { ...values, ...changes }, earlier: result });
    // As if they had been picked by hand, so that their errors clear.
    for (const select of form.current.querySelectorAll("select")) {
      if (changes[select.name]) flushSync(() => select.dispatchEvent(new Event("change", { bubbles: true })));
    }
  }

  const restore = useEffectEvent((element: HTMLFormElement) => {
    const draft = readDraft();
    const values = withDraft(valuesOf(new FormData(element)), draft, defaults);
    fill(values);
    const errors = readOutbox().withdrawn?.errors;
    if (errors) setRefusal({ values: {}, errors });
    // The same key after a reload, so that an order whose answer was lost is not placed again.
    setOrderKey(draft.order_key || secretKey());
    if (shared?.fields && values.beneficiary_id) setTypedPerson(undefined);
    const person = !shared?.fields && !draft.shared_cart && typedPersonOf(draft);
    if (!account || result || !person) return;
    if (!values.beneficiary_id) setTypedPerson(person);
    setDialog({ values: dialogForGuestDraft(values) });
  });
  useLayoutEffect(() => {
    if (form.current) restore(form.current);
  }, []);

  // Not at every render: one may follow the order, whose draft must stay erased.
  useEffect(() => {
    if (form.current && isHydrated) saveDraft(form.current, defaults);
  }, [isHydrated, defaults, chosen, orderKey, typedPerson]);

  // Another tab has withdrawn an order under this key.
  useEffect(() => {
    if (result?.errors?.order_key) setOrderKey(secretKey());
  }, [result]);

  // The dialog's work is shown once the list has been loaded again.
  const outcome = DIALOG_OUTCOMES.find((name) => name === result?.values.outcome);
  const news = outcome && t.beneficiaries[outcome];
  const announced = useRef<FormResult>(undefined);
  const finishDialog = useEffectEvent((finished: FormResult, text: string) => {
    announced.current = finished;
    if (finished.values.beneficiary_id) setTypedPerson(undefined);
    fill(recipientOf(finished.values));
    setDialog(undefined);
    toast.success(text);
    // The button that opened the dialog is gone.
    if (outcome === "deleted") requestAnimationFrame(() => document.getElementById(RECIPIENT_LIST)?.focus());
  });
  useEffect(() => {
    if (result && news && isIdle && announced.current !== result) finishDialog(result, news);
  }, [result, news, isIdle]);

  return (
    <>
      <CheckedForm
        ref={form}
        id="checkout"
        className={styles.checkout}
        result={isForDialog ? undefined : (result ?? refusal)}
        defaults={{ ...defaults, ...typedPerson, ...checkoutFields(result?.values ?? {}) }}
        onChange={({ currentTarget }) => saveDraft(currentTarget, defaults)}
      >
        <input type="hidden" name="order_key" value={orderKey} />
        <EnterButton intent="review" label={t.checkout.review} />
        <div className="stack">
          {shared && <SharedNotice shared={shared} />}
          <BuyerStep isGuest={!account} />
          {account ? (
            <RecipientStep
              account={account}
              values={chosen}
              hasTypedPerson={Boolean(typedPerson)}
              news={news}
              act={act}
            />
          ) : (
            <GuestBeneficiaryStep />
          )}
          <DeliveryStep data={data} choices={choices} choose={choose} />
          <PaymentStep data={data} choices={choices} choose={choose} />
        </div>
        <Summary
          bill={billFor(choices, data)}
          isLoggedOut={Boolean(account) && !isForDialog && hasSessionEnded(result)}
        />
      </CheckedForm>
      {account && dialog && (
        <BeneficiaryDialog
          account={account}
          values={dialog.values}
          result={isForDialog && result !== dialog.earlier ? result : undefined}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
