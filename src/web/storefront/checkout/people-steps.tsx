import type { MouseEvent, ReactNode } from "react";
import { useTexts } from "#web/i18n/texts.ts";
import button from "#web/ui/button.module.css";
import { useField } from "#web/ui/forms/checked-form.tsx";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import { fillTextFields } from "#web/ui/forms/fill-fields.ts";
import { valuesOf } from "#web/ui/forms/form-result.ts";
import { useHydrated } from "#web/ui/use-hydrated.ts";
import { Step } from "./step.tsx";
import { copyOfBuyer } from "./submit-checkout.ts";

export function BuyerStep(): ReactNode {
  const t = useTexts().checkout;
  return (
    <Step title={t.buyer}>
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

function copyBuyer({ currentTarget: { form } }: MouseEvent<HTMLButtonElement>): void {
  if (form) fillTextFields(form, copyOfBuyer(valuesOf(new FormData(form))));
}

export function BeneficiaryStep(): ReactNode {
  const t = useTexts().checkout;
  const isHydrated = useHydrated();
  const wasJustCopied = useField("intent").initialValue === "copy";
  return (
    <Step title={t.beneficiary}>
      <p>
        <button
          type={isHydrated ? "button" : "submit"}
          className={button.secondary}
          name="intent"
          value="copy"
          onClick={copyBuyer}
        >
          {t.copyBuyer}
        </button>
      </p>
      <FieldGrid>
        <TextField name="beneficiary_name" label={t.name} autoComplete="shipping given-name" />
        <TextField name="beneficiary_lastname" label={t.lastName} autoComplete="shipping family-name" />
        <TextField
          name="beneficiary_phone"
          label={t.cubanPhone}
          hint={t.cubanPhoneHint}
          type="tel"
          autoComplete="shipping tel"
        />
        <TextField name="beneficiary_email" label={t.email} type="email" autoComplete="shipping email" />
        <TextField
          name="beneficiary_ci"
          label={t.identifier}
          hint={t.identifierHint}
          inputMode="numeric"
          autoComplete="off"
          {...(wasJustCopied && { autoFocus: true })}
        />
      </FieldGrid>
    </Step>
  );
}
