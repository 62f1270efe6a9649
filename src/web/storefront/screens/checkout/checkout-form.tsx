import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import toast from "react-hot-toast/headless";
import { useNavigation } from "react-router";
import { PICKUP_PLACE, placeCookie, placeOfFields } from "#domain/delivery/chosen-place.ts";
import { PLACE_COOKIE } from "#domain/store/cookies.ts";
import { REMEMBERED_DAYS } from "#domain/store/limits.ts";
import { keepPreference } from "#web/api/cookies.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { CheckedForm } from "#web/ui/forms/checked-form.tsx";
import { type FormResult, type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { CodeField, isAboutCode } from "../../parts/cart/code-field.tsx";
import { billFor, type Choices, readChoices } from "../../state/checkout/bill.ts";
import type { CheckoutData } from "../../state/checkout/load-checkout.ts";
import { offerFor } from "../../state/checkout/offer.ts";
import {
  BUYER_NAMES,
  changesFor,
  type ListIntent,
  recipientOf,
  TYPED_NAMES,
  typedPersonOf,
} from "../../state/checkout/recipients.ts";
import { readOutbox } from "../../state/outbox/outbox.ts";
import { useStore } from "../../state/store-data.ts";
import { BeneficiaryDialog } from "./beneficiary-dialog.tsx";
import { CashQuestion } from "./cash-question.tsx";
import styles from "./checkout.module.css";
import { DeliveryStep, PaymentStep } from "./choice-steps.tsx";
import { DayChoice } from "./day-choice.tsx";
import { Destination } from "./destination.tsx";
import { DoorFields } from "./door-fields.tsx";
import { EarlierPlace } from "./earlier-place.tsx";
import { BuyerStep } from "./people-steps.tsx";
import { RECIPIENT_LIST } from "./recipient-choice.tsx";
import { GuestRecipientStep, RecipientStep } from "./recipient-step.tsx";
import { hasSessionEnded } from "./session-ended.tsx";
import { SharedNotice } from "./shared-cart.tsx";
import { placeToKeep } from "./submit-checkout.ts";
import { DIALOG_OUTCOMES, dialogForGuestDraft } from "./submit-dialog.ts";
import { Summary } from "./summary.tsx";
import { Tick } from "./tick.tsx";
import { useCheckoutValues } from "./use-checkout-values.ts";

interface OpenDialog {
  values: FormValues;
  /** An answer from before the dialog opened, to be ignored. */
  earlier?: FormResult;
}

const isForTypedPerson = (values: FormValues): boolean =>
  Boolean(!values.beneficiary_id && !values.beneficiary_order_id && typedPersonOf(values));

/** Some keyboards send Enter for their "next" key, which must not place the order. */
function goToNextField(event: KeyboardEvent<HTMLFormElement>): void {
  const field = event.target as HTMLElement;
  if (event.key !== "Enter" || field.enterKeyHint !== "next") return;
  event.preventDefault();
  const fields = [...event.currentTarget.querySelectorAll<HTMLElement>(":required:enabled")];
  fields[fields.indexOf(field) + 1]?.focus();
}

export function CheckoutForm({
  data,
  result,
}: {
  data: CheckoutData;
  result: FormResult | undefined;
}): ReactNode {
  const t = useTexts();
  const { account, shared, repeat } = data;
  const form = useRef<HTMLFormElement>(null);
  const { savesData } = usePageMode();
  const isIdle = useNavigation().state === "idle";
  const { defaults, values, fill, note, save } = useCheckoutValues(form, data, result, followDraft);
  const isForDialog = Boolean(result?.values.dialog);
  const [dialog, setDialog] = useState<OpenDialog | undefined>(isForDialog ? result : undefined);
  const [hasTypedPerson, setHasTypedPerson] = useState(isForTypedPerson(values));
  // Why the store refused the order that waited, which has come back to be corrected.
  const [refusal, setRefusal] = useState<FormResult>();
  // Without what was typed, which a field that appears later would start with.
  const answer = useMemo(() => {
    const { intent = "", beneficiary_id = "" } = result?.values ?? {};
    return (
      result && {
        ...result,
        values: { intent: isAboutCode(result.values) ? "code" : intent, beneficiary_id },
      }
    );
  }, [result]);
  const choices = readChoices(values, data);
  const bill = billFor(choices, data);
  const place = bill.shipping === null ? "" : placeOfFields(choices);
  const offer = place ? offerFor(choices, data.offers) : undefined;
  const conflict = result ? (result.failure?.status === 409 ? result : undefined) : refusal;
  const userId = useStore().user?.id;
  const [chosenPlace, setChosenPlace] = useState(data.chosenPlace);

  function keepPlace(changes: Partial<Choices> = {}): void {
    if (chosenPlace === undefined) return;
    const kept = placeToKeep({
      ...choices,
      ...changes,
      shared_cart: values.shared_cart ?? "",
      saved_destination: chosenPlace,
    });
    if (!kept) return;
    keepPreference(PLACE_COOKIE, placeCookie(kept, userId));
    setChosenPlace(kept);
  }

  function choose(changes: Partial<Choices>): void {
    fill({ ...choices, ...changes });
    if (!changes.payment) keepPlace(changes);
  }

  function followDraft(restored: FormValues): void {
    const errors = readOutbox().withdrawn?.errors;
    if (errors) setRefusal({ values: {}, errors });
    setHasTypedPerson(isForTypedPerson(restored));
    if (account && !result && !shared?.fields && typedPersonOf(restored))
      setDialog({ values: dialogForGuestDraft(restored) });
  }

  function act(intent: ListIntent): void {
    if (!form.current) return;
    const shown = valuesOf(new FormData(form.current));
    const changes = changesFor(intent, shown, data);
    if ("beneficiary_id" in changes) setHasTypedPerson(false);
    // With what is shown, so that a guest's typed person is there again if they go back to them.
    flushSync(() => fill({ ...(!account && typedPersonOf(shown)), ...changes }));
    if (changes.municipality) keepPlace(changes);
    if (changes.dialog) setDialog({ values: { ...shown, ...changes }, earlier: result });
    // As if they had been picked by hand, so that their errors clear.
    for (const select of form.current.querySelectorAll("select")) {
      if (changes[select.name]) flushSync(() => select.dispatchEvent(new Event("change", { bubbles: true })));
    }
  }

  function noteChange({ target }: { target: EventTarget }): void {
    const { name, value } = target as HTMLInputElement;
    // The summary shows these as they are typed.
    if ([...BUYER_NAMES, ...TYPED_NAMES].includes(name)) note({ [name]: value });
    save();
  }

  // The dialog's work is shown once the list has been loaded again.
  const outcome = DIALOG_OUTCOMES.find((name) => name === result?.values.outcome);
  const news = outcome && t.beneficiaries[outcome];
  const announced = useRef<FormResult>(undefined);
  const finishDialog = useEffectEvent((finished: FormResult, text: string) => {
    announced.current = finished;
    if (finished.values.beneficiary_id) setHasTypedPerson(false);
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
        draft={false}
        className={styles.checkout}
        result={isForDialog ? undefined : (answer ?? refusal)}
        defaults={values}
        onChange={noteChange}
        onKeyDown={goToNextField}
        onSent={keepPlace}
        data-posted={result || data.kept ? "true" : undefined}
        data-defaults={savesData ? JSON.stringify(defaults) : undefined}
      >
        <input type="hidden" name="order_key" value={values.order_key} />
        <div className="stack">
          {repeat && (
            <>
              <input type="hidden" name="repeated_order" value={repeat.key} />
              <input type="hidden" name="beneficiary_order_id" value={values.beneficiary_order_id} />
            </>
          )}
          {shared && <SharedNotice shared={shared} />}
          <BuyerStep isGuest={!account} />
          {account ? (
            <RecipientStep
              account={account}
              repeat={repeat}
              values={values}
              hasTypedPerson={hasTypedPerson}
              news={news}
              act={act}
              note={note}
            />
          ) : (
            <GuestRecipientStep repeat={repeat} values={values} act={act} note={note} />
          )}
          <DeliveryStep data={data} choices={choices} choose={choose}>
            <EarlierPlace chosen={chosenPlace} place={place} />
            <DoorFields values={values} note={note} isPickup={choices.shipping_method === PICKUP_PLACE} />
          </DeliveryStep>
          <PaymentStep data={data} choices={choices} choose={choose}>
            <CashQuestion
              data={data}
              payment={choices.payment}
              currency={values.pays_with_currency}
              chooseCurrency={(pays_with_currency) => note({ pays_with_currency })}
            />
          </PaymentStep>
        </div>
        <Summary
          bill={bill}
          code={
            <>
              <input type="hidden" name="saved_code" value={data.coupon?.code ?? ""} />
              <CodeField
                verdict={data.coupon?.[bill.quote.discount.discount?.code ? "if_applied" : "if_not"]}
                refused={result?.values.coupon}
              />
            </>
          }
          destination={
            <Destination
              data={data}
              values={values}
              isTyped={!account || hasTypedPerson}
              isPriced={bill.shipping !== null}
            />
          }
          day={
            <DayChoice
              offer={offer}
              isPickup={place === PICKUP_PLACE}
              wanted={values.delivery_day}
              choose={(delivery_day) => note({ delivery_day })}
            />
          }
          remember={
            !account && (
              <Tick
                name="remember"
                label={t.checkout.remember(REMEMBERED_DAYS)}
                isTicked={Boolean(values.remember)}
                onTick={(remember) => note({ remember })}
              />
            )
          }
          isDayReplaced={Boolean(conflict?.errors?.delivery_day && offer?.days?.length)}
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
