import type { ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import { fillTextFields } from "#web/ui/forms/fill-fields.ts";
import { type FormValues, valuesOf } from "#web/ui/forms/form-result.ts";
import { Link } from "#web/ui/link.tsx";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { TYPED_PERSON } from "../../state/checkout/recipients.ts";
import { Step } from "./step.tsx";
import { copyOfBuyer } from "./submit-checkout.ts";

export function BuyerStep({ isGuest }: { isGuest: boolean }): ReactNode {
  const { checkout: t, beneficiaries } = useTexts();
  return (
    <Step title={t.buyer}>
      {isGuest && (
        <p className="muted">
          <Link to="/login?return_to=/checkout">{beneficiaries.signIn}</Link> {beneficiaries.signInWhy}
        </p>
      )}
      <FieldGrid>
        <TextField name="name" label={t.name} autoComplete="billing given-name" />
        <TextField name="last_name" label={t.lastName} autoComplete="billing family-name" />
        <TextField
          name="phone"
          label={t.phone}
          hint={t.buyerPhoneHint}
          type="tel"
          autoComplete="billing tel"
        />
        <TextField name="email" label={t.email} type="email" autoComplete="billing email" />
        <TextField name="buyer_address" label={t.buyerAddress} autoComplete="billing street-address" wide />
      </FieldGrid>
    </Step>
  );
}

/** Enter presses a form's first button. Without scripts that would be one that copies or chooses a person. */
export function EnterButton({ intent, label }: { intent: string; label: string }): ReactNode {
  if (useHydrated()) return null;
  return (
    <button
      type="submit"
      name="intent"
      value={intent}
      className="visually-hidden"
      tabIndex={-1}
      aria-hidden="true"
    >
      {label}
    </button>
  );
}

interface BeneficiaryProps {
  names: Record<"name" | "lastName" | "phone" | "email" | "identifier", string>;
  /** The fields' values, given the buyer's. */
  copy(values: FormValues): FormValues;
}

export function BeneficiaryFields({ names, copy }: BeneficiaryProps): ReactNode {
  const t = useTexts().checkout;
  const isHydrated = useHydrated();
  const wasJustCopied = useField("intent").initialValue === "copy";
  return (
    <>
      <p>
        <button
          type={isHydrated ? "button" : "submit"}
          className={button.secondary}
          name="intent"
          value="copy"
          onClick={({ currentTarget: { form } }) =>
            form && fillTextFields(form, copy(valuesOf(new FormData(form))))
          }
        >
          {t.copyBuyer}
        </button>
      </p>
      <FieldGrid>
        <TextField name={names.name} label={t.name} autoComplete="shipping given-name" />
        <TextField name={names.lastName} label={t.lastName} autoComplete="shipping family-name" />
        <TextField
          name={names.phone}
          label={t.cubanPhone}
          hint={t.cubanPhoneHint}
          type="tel"
          autoComplete="shipping tel"
        />
        <TextField name={names.email} label={t.email} type="email" autoComplete="shipping email" />
        <TextField
          name={names.identifier}
          label={t.identifier}
          hint={t.identifierHint}
          inputMode="numeric"
          autoComplete="off"
          {...(wasJustCopied && { autoFocus: true })}
        />
      </FieldGrid>
    </>
  );
}

export function TypedPersonFields(): ReactNode {
  return <BeneficiaryFields names={TYPED_PERSON} copy={copyOfBuyer} />;
}
